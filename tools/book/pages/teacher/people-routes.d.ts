// The teacher's routes for the students and their links.

declare namespace Routes {
    /** `GET links`. `POST links` takes `{ student }`, which may be "teacher", and gives a new `{ path }`. */
    interface Links {
        links: Slip[];
        left: { id: string; name: string; folder: string }[];
    }

    interface Slip {
        id: string;
        name: string;
        details: StudentDetails;
        folder: string;
        /** None if their link is damaged. */
        path: string | null;
        /** What keeps them out. With a `cure`, `POST students/mend` mends it. */
        fault: { words: string; cure: string | null } | null;
    }

    /** `POST students` takes these, with the `student` whose they are unless that is a new one. */
    interface StudentDetails {
        name: string;
        email: string;
        id: string;
    }

    // `POST students/remove`, `students/put-back` and `students/mend` take `{ student }`, and give `Done`.
    // `GET links.csv?address=…` is the sheet to mail.
}
