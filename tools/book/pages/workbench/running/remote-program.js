import { Fault } from "./fault.js";

/** A call that takes longer than this is taken to be endless. */
const LONGEST_SECONDS = 4;

/** What a call ends in when the program is no longer wanted. */
export class Ended extends Error {}

const newWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {Worker | null} One that has loaded its scripts already, so that a new program need not wait. */
let spare = null;

/** A `Program` in a worker. Its methods are called by name, and answer in the order of the calls. */
export class RemoteProgram {
    /** @param {(text: string) => void} onPrint */
    constructor(onPrint) {
        this.onPrint = onPrint;
        this.worker = spare ?? newWorker();
        spare = null;
        /** @type {{ resolve: (result: any) => void, reject: (error: Error) => void }[]} */
        this.waiting = [];
        /** @type {Error | null} */
        this.ending = null;
        this.watchdog = 0;
        this.worker.addEventListener("message", ({ data }) => this.ending || this.hear(data));
        this.worker.addEventListener("error", () => this.end(new Fault("It could not be started. Press Run.")));
    }

    static prepareNext() {
        if (spare) return;
        const worker = (spare = newWorker());
        worker.addEventListener("error", () => spare === worker && (spare = null));
    }

    /**
     * @param {string} method
     * @param {unknown[]} parameters
     * @returns {Promise<any>}
     */
    call(method, ...parameters) {
        if (this.ending) return Promise.reject(new Ended());
        this.worker.postMessage({ method, parameters });
        return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    }

    /** @param {{ printed?: string, hasBegun?: true, result?: unknown, error?: string, isFatal?: boolean }} message */
    hear({ printed, hasBegun, result, error, isFatal }) {
        if (printed !== undefined) return this.onPrint(printed);
        clearTimeout(this.watchdog);
        if (hasBegun) {
            const why = `It was stopped after ${LONGEST_SECONDS} seconds. Look for a loop with no end.`;
            this.watchdog = setTimeout(() => this.end(new Fault(why)), LONGEST_SECONDS * 1000);
        } else if (error === undefined) this.waiting.shift()?.resolve(result);
        else if (isFatal) this.end(Fault.explaining(error));
        else this.waiting.shift()?.reject(new Error(error));
    }

    /** @param {Error} why Only the call that was under way is told. */
    end(why = new Ended()) {
        this.ending ??= why;
        clearTimeout(this.watchdog);
        this.worker.terminate();
        this.waiting.splice(0).forEach(({ reject }, index) => reject(index === 0 ? why : new Ended()));
    }
}
