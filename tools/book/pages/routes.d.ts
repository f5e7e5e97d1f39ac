// The workbench's routes, and their JSON. They are the business of its own pages, and no part of
// what a release promises.
//
// A learner's routes are under `api/`, beside the book's pages. Any refusal is a status of 400 or
// more with a `Refusal`. A path is inside the project, with `/`. Text has `\n` line ends.
// Each needs what the link has stored in `X-Workbench-Key`, or its refusal has `needsLink`.

declare namespace Routes {
    interface Refusal {
        /** A sentence to show as it is. */
        error: string;
    }

    /** A hash of a file's contents, so it outlasts the server. */
    type Version = string;
    /** A PNG file, in base 64. */
    type Png = string;

    /** `GET state`. It judges nothing, so it can be polled. */
    interface State {
        /** Tells this project from any other that one browser may have seen. It is no secret. */
        owner: string;
        name: string;
        isRoom: boolean;
        /** The Rust in `src`, `pixels`, `exercises`, `examples` and `scratch`, and their `.txt`. */
        files: { path: string; version: Version }[];
        tasks: Task[];
        /** The ID of the milestone to work on in each program. The one that they are at comes first. */
        next: string[];
        /** The newest version in the history. */
        newest: VersionId | null;
        /** The chapters whose program a room does not hand over yet: by catching up, as a copy or to compare. */
        closed: string[];
    }

    interface Task {
        id: string;
        title: string;
        kind: "milestone" | "exercise";
        /** The chapter that it belongs to, if any, as in `step4` or `pixel2`. */
        chapter: string | null;
        /** Whether it is of part two, which the learner has not come to. */
        isPutOff: boolean;
        file: string;
        /** Whether it is earned. The teacher's page and the marks say the same. */
        isPassed: boolean;
        /** The same in a word or two, such as "pass", "late", "not started" or the status of a failure. */
        standing: string;
        /** The version that passed, if one has. `isEarlier` says that an exercise's file has not passed as it is now. */
        pass: { time: number; isLate: boolean; isEarlier: boolean } | null;
        /** Whether a room's teacher has set it for this week. */
        isThisWeek: boolean;
        hintsGiven: number;
    }

    /** `GET file?path=…` */
    interface File {
        text: string;
        version: Version;
    }

    /**
     * `PUT file` gives `{ version }` once the text is on disk, or else 409 and a `Conflict`. Text
     * that is there already is never a conflict, so after a lost answer, send the same again.
     * `DELETE file?path=…` deletes a file. What it held stays in the history.
     */
    interface Save {
        path: string;
        text: string;
        /** The version that was edited, or null for a new file. */
        base: Version | null;
        /** Writes whatever the base is. What was there stays in the history. */
        keep?: boolean;
    }

    /** What is on disk instead. Both are null if the file has gone. */
    interface Conflict extends Refusal {
        text: string | null;
        version: Version | null;
    }

    /**
     * The root of a crate: `src/main.rs`, `pixels/src/lib.rs`, `exercises/ID.rs`, `examples/NAME.rs`,
     * or the `main.rs` or `lib.rs` in `scratch/CHECKPOINT/src`.
     */
    interface Program {
        file: string;
    }

    /**
     * `POST problems` takes a `Program`, and gives this. `POST build` gives this on one line, and
     * after the line's end the WebAssembly, or nothing if there is an error. Either is given up
     * when its request is.
     *
     * The WebAssembly imports `workbench.print` and `workbench.panic`, which take the address and
     * length of some UTF-8. Call its `workbench_start()` before `main`. The stage takes over
     * panics once `main` has reached it, and `stage_panic` then has the message.
     */
    interface Problems {
        problems: Problem[];
    }

    interface Problem {
        level: "error" | "warning";
        code: string;
        message: string;
        /** As rustc would print it. */
        rendered: string;
        advice: string | null;
        /** As in `errors.html#a-private-name`. */
        link: string | null;
        /** Lines and columns start at 1, columns count characters, and the end is excluded. */
        place: { file: string; line: number; column: number; endLine: number; endColumn: number; label: string } | null;
    }

    /** `POST check` takes `{ task }`. */
    interface Verdict {
        status: string;
        isPass: boolean;
        detail: string;
        checks: { name: string; passed: boolean }[];
        picture: Png | null;
        /** What `--script` would take. */
        script: string | null;
    }

    /** `POST test` takes a `Program`. */
    interface Tests {
        /** "cutShort" is for a test that calls `process::exit(0)`. */
        status: "passed" | "failed" | "noneRan" | "cutShort" | "notCompiled";
        isPass: boolean;
        /** The errors, if the tests do not compile. */
        problems: Problem[];
        output: string;
        snapshots: Snapshot[];
    }

    /** A new or changed snapshot. `POST accept` takes its `{ name, version }`. */
    interface Snapshot {
        name: string;
        version: Version;
        kind: "picture" | "text";
        /** A `Png`, or text. */
        new: string;
        old: string | null;
    }

    /** `POST hint` takes `{ task, more }`, and gives those so far, with one more if asked. */
    interface Hints {
        hints: string[];
        /** How many there are in all. */
        count: number;
    }

    /**
     * From `POST reset` with `{ task }`, `POST catch-up` with `{ step }`, which may be a checkpoint,
     * `POST scratch` with `{ checkpoint, fresh }`, `POST accept` and `DELETE file`.
     */
    interface Done {
        message: string;
    }

    /** `POST format` takes and gives this. */
    interface Text {
        text: string;
    }

    /** `POST compare` takes `{ checkpoint, path, text }`. With no checkpoint, "ours" is the disk's. */
    interface Comparison {
        /** What would turn the text into ours. */
        lines: Line[];
    }

    // `GET download` gives the project as a zip.
    // `PUT picture?file=…` takes a PNG that this program drew, for a room's wall: at most 200 KB, and 1280 pixels each way.
    // `POST answers` takes `{ question, choice }`, and keeps the first choice at each question.
}
