// The teacher's routes are under `api/` beside the teacher's page. `student` is always an ID.

declare namespace Routes {
    /** `GET overview` */
    interface Overview {
        /** The number of the present week. */
        week: number | null;
        students: Student[];
        /** What is wrong now, the commonest first. */
        mistakes: { count: number; words: string }[];
        /** Those that anybody has answered, in the book's order, with a count for each of their choices. */
        questions: { id: string; sitting: string; counts: number[] }[];
    }

    interface Student {
        id: string;
        name: string;
        /** The task and the file that they last worked on. */
        task: string | null;
        title: string | null;
        file: string | null;
        minutesIdle: number | null;
        isHere: boolean;
        /** Of this week's tasks. One that was passed late is not among those that are passed. */
        passed: number;
        late: number;
        outOf: number;
        isExcused: boolean;
        /** What keeps them from their work, and what to do about it. */
        fault: string | null;
        mistake: string | null;
        /** `tries` counts the checks that have failed so. */
        stuck: { minutes: number; tries: number; summary: string } | null;
        picture: Picture | null;
    }

    /** What is known of the PNG that `GET picture?student=…` gives. */
    interface Picture {
        /** It changes with the picture. */
        number: number;
        /** As much of the student's name as may be projected, which may be none. */
        name: string;
        /** Where they caught up to, if the program is still the book's. */
        checkpoint: string | null;
    }

    /** `GET questions?sitting=…` gives `{ questions }`. In a sentence, code stands between backticks. */
    interface Question {
        id: string;
        title: string;
        prompt: string;
        code: string;
        /** The first is the right one. A picture is a `data:` address. */
        choices: { letter: string | null; words: string; picture: string | null }[];
    }
}
