// How every page asks the server: with its link's key, and with an error for each kind of no.

import { home, routes } from "./address.js";
import { browserStore } from "./storage.js";

/** Where ../join.js has stored it. */
const KEY = `key ${home}`;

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
 * Outside a room, the key that has let this page in. Another project's link may replace the stored
 * one, but not this. In a room, the address says whose the page is.
 * @type {string | null}
 */
let ownKey = null;

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [content] A picture, or else something to send as JSON.
 * @param {AbortSignal} [signal]
 */
export async function bytesFrom(method, route, content, signal) {
    const body = content instanceof Blob ? content : JSON.stringify(content);
    const headers = new Headers({ "Content-Type": content instanceof Blob ? content.type : "application/json" });
    const key = ownKey ?? browserStore.get(KEY);
    if (key) headers.set("X-Workbench-Key", key);
    try {
        const response = await fetch(routes + route, { method, body, headers, signal, cache: "no-store" });
        if (!response.ok) {
            const refusal = await response.json();
            throw refusal.needsLink ? new LockedOut(refusal.error) : new Refusal(response.status, refusal);
        }
        if (home === "/") ownKey = key;
        return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
        throw error instanceof Refusal || error instanceof LockedOut ? error : new Unreachable();
    }
}

/** @param {Uint8Array} bytes */
export const parse = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** @type {(...request: Parameters<typeof bytesFrom>) => Promise<any>} */
export const json = async (...request) => parse(await bytesFrom(...request));

/**
 * Reads what a build gives: a line of JSON, and then the program if it has compiled.
 * @param {Uint8Array} bytes
 * @returns {Routes.Problems & { wasm: Uint8Array | null }}
 */
export function parseBuild(bytes) {
    const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
    return { ...parse(bytes.subarray(0, start)), wasm: start < bytes.length ? bytes.subarray(start) : null };
}

/** @param {string} path A new link for whoever is signed in. It is followed without leaving the page. */
export async function rejoin(path) {
    browserStore.set(KEY, (await (await fetch(path)).json()).key);
}
