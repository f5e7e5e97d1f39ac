// The server's routes. ../routes.d.ts describes them.
/* global path_to_root */

import { browserStore } from "./storage.js";

/** A save that takes longer than this, in milliseconds, is given up and sent again. */
const PATIENCE = 15_000;

/** The server's no, in its own words. */
export class Refusal extends Error {
    /**
     * @param {number} status
     * @param {Routes.Refusal} body
     */
    constructor(status, body) {
        super(body.error);
        this.status = status;
        this.body = body;
    }

    /** Whether it asks only that we slow down. */
    get isForNow() {
        return this.status === 429;
    }
}

/** No answer came, so what was asked may or may not have been done. */
export class Unreachable extends Error {
    constructor() {
        super("The workbench's server does not answer. The page will go on trying.");
    }
}

/** The server is not this page's, so it cannot say what became of anything that was sent before. */
class LockedOut extends Error {}

/**
 * The key that has let this page in. Another project's link may replace the stored one, but not this.
 * @type {string | null}
 */
let ownKey = null;

/** @param {string} route */
export function address(route) {
    return `${path_to_root}api/${route}`;
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [content] A picture, or else something to send as JSON.
 * @param {AbortSignal} [signal]
 */
async function bytesFrom(method, route, content, signal) {
    const body = content instanceof Blob ? content : JSON.stringify(content);
    const headers = new Headers({ "Content-Type": content instanceof Blob ? content.type : "application/json" });
    // ../join.js has stored it. A room has none, and goes by cookies.
    const key = ownKey ?? browserStore.get("key");
    if (key) headers.set("X-Workbench-Key", key);
    try {
        const response = await fetch(address(route), { method, body, headers, signal, cache: "no-store" });
        if (!response.ok) {
            const refusal = await response.json();
            throw refusal.needsLink ? new LockedOut(refusal.error) : new Refusal(response.status, refusal);
        }
        ownKey = key;
        return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
        throw error instanceof Refusal || error instanceof LockedOut ? error : new Unreachable();
    }
}

/** @param {Uint8Array} bytes */
const parse = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** @type {(...request: Parameters<typeof bytesFrom>) => Promise<any>} */
const json = async (...request) => parse(await bytesFrom(...request));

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

    /**
     * @param {string} file
     * @param {AbortSignal} signal
     * @returns {Promise<Routes.Problems & { wasm: Uint8Array | null }>}
     */
    async build(file, signal) {
        const bytes = await bytesFrom("POST", "build", { file }, signal);
        const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
        return { ...parse(bytes.subarray(0, start)), wasm: start < bytes.length ? bytes.subarray(start) : null };
    },
};
