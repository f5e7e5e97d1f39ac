// The teacher's routes for one student's work.

declare namespace Routes {
    /** `GET code?student=…` */
    interface Code {
        files: { path: string; text: string }[];
    }

    // `POST build` takes `{ student, file }`, and answers as a learner's does.
}
