// The teacher's routes for one student's work. `../history.d.ts` has two more.

declare namespace Routes {
    /** `GET code?student=…&version=…`. With no version, it gives the present one. */
    interface Code {
        version: VersionId | null;
        files: { path: string; text: string }[];
        /** Those of every week, each with this student's own deadline. */
        tasks: { id: string; file: string; week: number; deadline: number | null }[];
    }

    /**
     * From `GET comments?student=…`, `POST comments` with `{ student, version, path, line, text }`,
     * and `POST comments/take-back` with `{ student, comment }`.
     */
    interface Comments {
        comments: Comment[];
    }

    // `POST build` takes `{ student, file }`, and answers as a learner's does.
}
