// The routes that a student has only in a room.

declare namespace Routes {
    /** `GET room`. It can be polled. */
    interface RoomNews {
        name: string;
        /** The oldest first, as in the two lists below. */
        weeks: OwnWeek[];
        marks: OwnMarks[];
        comments: Comment[];
        hasDamagedComments: boolean;
    }

    /** A week as it is for this student. A moment is in words, with its zone. */
    interface OwnWeek {
        number: number;
        tasks: string[];
        due: string | null;
        isOver: boolean;
        hasMoreTime: boolean;
        /** Late work that was saved by then counts. */
        acceptedUntil: string | null;
        isExcused: boolean;
    }

    interface OwnPoints {
        points: number | null;
        points_possible: number;
        adjustment: { points: number | null; in_place_of: number | null; comment: string } | null;
    }

    /** A week's marks, once the teacher has released them. */
    interface OwnMarks extends OwnPoints {
        week: number;
        excused: boolean;
        /** Whether they have no points because they handed nothing in. */
        absent: boolean;
        tasks: (OwnPoints & { id: string; title: string; status: string | null })[];
    }

    /** `GET commented?comment=ID` gives its file as it was, as a `Text`. */
    interface Comment {
        id: number;
        version: number;
        path: string;
        /** In that version, from 1. */
        line: number;
        /** That line. */
        quote: string;
        text: string;
        time: number;
        /** `POST comments-read` takes `{ comments }`, a list of IDs, and sets this. */
        isRead: boolean;
    }
}
