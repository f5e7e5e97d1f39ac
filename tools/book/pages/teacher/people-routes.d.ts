// The teacher's routes for the students and their links.

declare namespace Routes {
    /** `GET links`. `POST links` takes `{ student }`, which may be "teacher", and gives a new `{ path }`. */
    interface Links {
        links: { id: string; name: string; path: string }[];
    }
}
