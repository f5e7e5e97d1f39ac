// The server's routes. ../routes.d.ts describes them.

import { bytesFrom, json, parseBuild } from "./requests.js";

/** A save that takes longer than this, in milliseconds, is given up and sent again. */
const PATIENCE = 15_000;

/** @param {string} path */
const fileRoute = (path) => `file?${new URLSearchParams({ path })}`;

export const api = {
    /** @type {() => Promise<Routes.State>} */
    state: () => json("GET", "state", undefined, AbortSignal.timeout(PATIENCE)),
    /** @type {(path: string) => Promise<Routes.File>} */
    read: (path) => json("GET", fileRoute(path), undefined, AbortSignal.timeout(PATIENCE)),
    /** @type {(save: Routes.Save) => Promise<{ version: Routes.Version }>} */
    save: (save) => json("PUT", "file", save, AbortSignal.timeout(PATIENCE)),
    /** @type {(path: string) => Promise<Routes.Done>} */
    remove: (path) => json("DELETE", fileRoute(path)),
    /** @type {(text: string) => Promise<Routes.Text>} */
    format: (text) => json("POST", "format", { text }),
    /** @type {(checkpoint: string | null, path: string, text: string) => Promise<Routes.Comparison>} */
    compare: (checkpoint, path, text) => json("POST", "compare", { checkpoint, path, text }),
    /** @type {() => Promise<Blob>} */
    download: async () => new Blob([await bytesFrom("GET", "download")], { type: "application/zip" }),

    /** @type {(route: string, query: Record<string, string>) => Promise<any>} `history` or `changes`. */
    history: (route, query) => json("GET", `${route}?${new URLSearchParams(query)}`),
    /** @type {(version: Routes.VersionId, path: string | null) => Promise<Routes.Restored>} */
    restore: (version, path) => json("POST", "restore", { version, path }),
    /** @type {(path: string, text: string) => Promise<Routes.Done>} */
    setAside: (path, text) => json("POST", "set-aside", { path, text }, AbortSignal.timeout(PATIENCE)),

    /** @type {(task: string) => Promise<Routes.Verdict>} */
    check: (task) => json("POST", "check", { task }),
    /** @type {(task: string, more: boolean) => Promise<Routes.Hints>} */
    hint: (task, more) => json("POST", "hint", { task, more }),
    /** @type {(file: string) => Promise<Routes.Tests>} */
    test: (file) => json("POST", "test", { file }),
    /** @type {(snapshot: Routes.Snapshot) => Promise<Routes.Done>} */
    accept: ({ name, version }) => json("POST", "accept", { name, version }),
    /** @type {(task: string) => Promise<Routes.Done>} */
    reset: (task) => json("POST", "reset", { task }),
    /** @type {(step: string) => Promise<Routes.Done>} */
    catchUp: (step) => json("POST", "catch-up", { step }),
    /** @type {(checkpoint: string, fresh: boolean) => Promise<Routes.Done>} */
    scratch: (checkpoint, fresh) => json("POST", "scratch", { checkpoint, fresh }),

    /** @type {(answer: object) => Promise<unknown>} */
    answer: (answer) => bytesFrom("POST", "answers", answer),
    /** @type {(png: Blob, file: string) => Promise<unknown>} */
    picture: (png, file) => bytesFrom("PUT", `picture?${new URLSearchParams({ file })}`, png),

    /** @type {(file: string, signal: AbortSignal) => Promise<ReturnType<typeof parseBuild>>} */
    build: async (file, signal) => parseBuild(await bytesFrom("POST", "build", { file }, signal)),
};
