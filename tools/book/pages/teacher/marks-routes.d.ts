// The routes of the teacher's Marks view.

declare namespace Routes {
    /** `GET marks?week=N`, or the present week's with no number. It is `null` if none has been set. */
    interface WeekOfMarks {
        /** How many there are. */
        weeks: number;
        /** How many students' deadlines have not passed. */
        stillAtWork: number;
        isPartial: boolean;
        /** `POST marks/release` takes `{ week, isReleased }`. What has been released does not follow later changes. */
        release: "none" | "current" | "outdated";
        marks: ClassMarks;
    }

    /** What `class grade --json` prints, as far as the page uses it. */
    interface ClassMarks {
        week: number;
        /** The sentences that name the week, its tasks and its deadline. */
        layout: string;
        points_possible: number;
        students: StudentMarks[];
    }

    /**
     * `POST marks/adjust` takes `{ week, student, changes }`. Each change is `{ task, points, comment }`, with
     * the points as they were typed, and `null` as the task for the total.
     */
    interface StudentMarks extends Marked {
        room_id: string;
        name: string;
        id: string | null;
        excused: boolean;
        notes: string[];
        tasks: TaskMark[];
    }

    /** `POST marks/weigh` takes `{ week, worth, isPartial }`, with what was typed for each task by its ID. */
    interface TaskMark extends Marked {
        id: string;
        title: string;
        status: string | null;
        points_possible: number;
    }

    interface Marked {
        points: number | null;
        adjustment: { points: number | null; in_place_of: number | null; comment: string } | null;
    }

    /**
     * `POST marks/download` takes `{ week, wanted }`, which is "marks", "feedback" or "gradebook". The last also
     * has the file's `name` and `base64`, and `column`, `comments` and `replace` for the flags of those names.
     */
    interface Downloads {
        files: { name: string; base64: string }[];
        notes: string[];
    }
}
