// The teacher's routes are under `api/` beside the teacher's page. `student` is always an ID.

declare namespace Routes {
    /** `GET overview` */
    interface Overview {
        students: Student[];
        /** What is wrong now, the commonest first. */
        mistakes: { count: number; words: string }[];
        tasks: { id: string; title: string; chapter: string | null; isThisWeek: boolean }[];
        /** Those that anybody has answered. The first choice is the right one. */
        questions: { sitting: string; title: string; choices: { words: string; count: number }[] }[];
    }

    interface Student {
        id: string;
        name: string;
        /** The task and the file that they last worked on. */
        task: string | null;
        file: string | null;
        minutesIdle: number | null;
        isHere: boolean;
        /** Of this week's tasks. */
        passed: number;
        outOf: number;
        mistake: string | null;
        stuck: { minutes: number; tries: number; summary: string } | null;
        /** It changes with what `GET picture?student=…` gives, and is 0 if there is none. */
        picture: number;
    }
}
