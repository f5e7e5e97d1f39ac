// What a program died of, in words for its author.

/**
 * What Rust can do on a computer and not in a page, by the words in which it gives up. The first that fits is the cause.
 * @type {[RegExp, string][]}
 */
const LACKS = [
    [
        /time not implemented on this platform/,
        "A program in a page has no clock, so `Instant::now` and `SystemTime::now` panic. Add up the time that each `Event::Tick` brings.",
    ],
    [/failed to spawn thread/, "A program in a page has no threads. Do the work in a plain loop."],
    [/^can't sleep$/m, "A program in a page cannot sleep. To wait, add up the time that each `Event::Tick` brings."],
    [
        /operation not supported on this platform/,
        "A program in a page has no files, and no network. Build a file in with `include_str!`, or take it by a `Flag::file`.",
    ],
    [/on this platform/, "A program in a page has no operating system to ask for that."],
];

/** @typedef {{ file: string, line: number, column: number }} Place */

/** The end of a program that went wrong. */
export class Fault extends Error {
    /** @param {string} said What the program, or the browser, said of it. */
    static explaining(said) {
        const panic = /^panicked at (.+?):(\d+):(\d+):\n([^]*)/.exec(said);
        if (panic) {
            const [, file, line, column, message] = panic;
            const place = { file: file.replaceAll("\\", "/"), line: +line, column: +column };
            return new Fault(`It panicked: ${message}`, { place, advice: lackIn(message) });
        }
        // These are the words of `console_crate.rs`.
        if (said === "out of memory") return new Fault("It has run out of memory. Does a list grow for ever?");
        // The same trap ends a panic and a want of memory, but they say so first.
        if (/unreachable/i.test(said))
            return new Fault("It ended itself, with process::exit or process::abort.", {
                advice: "A page cannot tell that from a crash. Return from `main`, or give an `Error` from `start`.",
            });
        return new Fault(`It crashed (${said}). Does a function call itself for ever?`);
    }

    /** @param {Error} error One that the program gave of its own accord, or that kept it from starting. */
    static stoppedBy({ message }) {
        const advice = message.includes("there is no flag")
            ? "Change the flags under the picture, and press Enter."
            : lackIn(message);
        return new Fault(`It stopped: ${message}`, { advice });
    }

    /**
     * @param {string} message
     * @param {{ place?: Place, advice?: string }} more
     */
    constructor(message, { place, advice } = {}) {
        super(message);
        this.place = place;
        this.advice = advice;
    }
}

/** @param {string} message */
function lackIn(message) {
    return LACKS.find(([words]) => words.test(message))?.[1];
}
