// The routes of a project's history. The teacher has the first two as well, with a `student`.

declare namespace Routes {
    /** Names one version in a project's history. */
    type VersionId = number;

    /** What `GET history` takes. It gives a `Timeline`. */
    interface TimelineQuery {
        /** Only what concerns this file, or this folder if it ends in `/`. */
        path?: string;
        /** The newest version to give. */
        from?: VersionId;
        /** Gives each version that is newer than this one by itself, and not in runs. */
        since?: VersionId;
    }

    interface Timeline {
        /** The newest first. */
        moments: Moment[];
        /** The `from` of the next page, if there is one. */
        earlier: VersionId | null;
    }

    /** One version, or a run of small saves. */
    interface Moment {
        /** The last of them. */
        version: VersionId;
        /** The project just before the first of them. It is null for the very first, and for an aside. */
        before: VersionId | null;
        /** In seconds since 1970. */
        time: number;
        saves: number;
        /** What happened, as in "Checked game1: pass". */
        words: string;
        isPass: boolean;
        /** Whether its files were never put in the project, as with a draft or an old backup. */
        isAside: boolean;
        /** How many lines one save added, if that is many. Otherwise it is 0. */
        addedAtOnce: number;
        files: { path: string; added: number; removed: number }[];
    }

    /** `GET changes?version=…&since=…&path=…`. With no `since`, it compares with the present files. */
    interface Changes {
        files: FileChange[];
    }

    interface FileChange {
        path: string;
        isNew: boolean;
        isGone: boolean;
        /** Null if it is not text. */
        lines: Line[] | null;
    }

    interface Line {
        kind: "same" | "added" | "removed";
        text: string;
    }

    /** `POST restore` takes `{ version, path }`. With no path, it brings back the whole project. */
    interface Restored extends Done {
        /** To bring this back undoes it. It is null if nothing had to change. */
        undo: VersionId | null;
    }

    // `POST set-aside` takes `{ path, text }`, keeps the text as a version, and leaves the file alone.
}
