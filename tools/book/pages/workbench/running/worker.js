// Runs one program, away from the page, so that it can be stopped. The program may be a stranger's:
// it is given nothing to call but the two functions below, and all that it says is cut to a length.

import { Program } from "../../player/program.js";

/** @import { About, Setup, Size } from "../../player/program.js" */

/** In one call, in bytes and in pieces. */
const [MOST_PRINTED, MOST_PRINTS] = [50_000, 1000];
const [LONGEST_TEXT, MOST_PARTS] = [20_000, 200];

/** @type {Program} */
let program;
let panic = "";
let printed = { bytes: 0, pieces: 0, isCut: false };

/** @type {(address: number, length: number) => string} */
const read = (address, length) =>
    new TextDecoder().decode(program.bytes(address, Math.min(length >>> 0, LONGEST_TEXT)));

/** @type {<T>(said: T) => T} With no text or list in it so long that the page would choke. */
const cut = (said) =>
    JSON.parse(JSON.stringify(said), (_, part) =>
        typeof part === "string"
            ? part.slice(0, LONGEST_TEXT)
            : Array.isArray(part)
              ? part.slice(0, MOST_PARTS)
              : part,
    );

const imports = {
    /** @type {(address: number, length: number) => void} */
    print(address, length) {
        if (printed.isCut) return;
        printed.isCut = printed.bytes > MOST_PRINTED || ++printed.pieces > MOST_PRINTS;
        printed.bytes += length >>> 0;
        postMessage({
            printed: printed.isCut ? "\n(It printed more, which is left out.)\n" : read(address, length),
        });
    },
    /** @type {(address: number, length: number) => void} */
    panic: (address, length) => void (panic = read(address, length)),
};

/** @type {Record<string, (...parameters: any[]) => unknown>} What can be called besides a Program's methods. */
const methods = {
    /** @type {(wasm: BufferSource, setup: Setup) => Promise<About | null>} Null if there is nothing to play. */
    async start(wasm, setup) {
        const { instance } = await WebAssembly.instantiate(wasm, { workbench: imports });
        program = new Program(instance, setup);
        program.wasm.workbench_start?.();
        try {
            program.begin();
        } catch (error) {
            if (/** @type {Error} */ (error).message === "main has not run.") return null;
            throw error;
        }
        if (program.report === null) return cut(program.about());
        postMessage({ printed: program.report.slice(0, MOST_PRINTED) });
        return null;
    },

    /** @param {Size} pixels */
    frame(pixels) {
        // The picture is a view of the program's memory, all of which would be sent along with it.
        const picture = pixels.width > 0 ? new ImageData(program.picture(pixels).data.slice(), pixels.width) : null;
        return { picture, nextChange: program.nextChange() };
    },

    about: () => cut(program.about()),
    words: () => cut({ description: program.describe(), speech: program.speech() }),
};

/** @param {Error} error */
function explain(error) {
    try {
        return program.explain(error);
    } catch {
        // It never started, or has no stack left with which to answer.
        return error.message;
    }
}

addEventListener("message", async ({ data: { method, parameters } }) => {
    printed = { bytes: 0, pieces: 0, isCut: false };
    panic = "";
    postMessage({ hasBegun: true });
    try {
        const target = /** @type {any} */ (method in methods ? methods : program);
        const result = target[method](...parameters);
        postMessage({ result: result instanceof Promise ? await result : result });
    } catch (thrown) {
        const error = /** @type {Error} */ (thrown);
        const cause = error.cause ?? error;
        const isFatal = cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError;
        postMessage({ error: (panic || explain(error)).slice(0, LONGEST_TEXT), isFatal });
    }
});
