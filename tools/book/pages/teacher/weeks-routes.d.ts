// The teacher's routes for the weeks.

declare namespace Routes {
    /**
     * `GET weeks`. `POST weeks` takes `{ number, tasks, due, isCatchingUpOpen, revision }`, and gives
     * `Done`. The number after the last begins a week.
     */
    interface Weeks {
        weeks: WeekAsSet[];
        /** All that can be set. */
        tasks: { id: string; title: string; chapter: string | null }[];
        /** By the room's clock, with its zone. */
        now: string;
        /** Whoever sends back an old one is refused. */
        revision: string;
    }

    interface WeekAsSet {
        number: number;
        tasks: string[];
        due: Moment | null;
        /** When the next was begun. */
        ended: Moment | null;
        isCatchingUpOpen: boolean;
        students: Exception[];
    }

    /** `POST exception` takes `{ week, student }` and any of `due`, `isExcused` and `isAccepted`. It gives `Done`. */
    interface Exception {
        id: string;
        name: string;
        due: Moment | null;
        accepted: Moment | null;
        isExcused: boolean;
    }

    interface Moment {
        words: string;
        /** As a field for a local date and time has it. */
        typed: string;
    }
}
