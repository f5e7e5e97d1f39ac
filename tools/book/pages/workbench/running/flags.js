// The flags that the chapters put after `cargo run --`. A page has no command line, so we read them.

import { newPlay } from "./play.js";

/** @import { About } from "../../player/program.js" */
/** @import { Project } from "../files/project.js" */

/** Those that a window takes, and the page has another way to do. */
const NEEDLESS = new Map([
    ["png", "To keep the picture, use the browser's menu on it."],
    ["record", "The page records all play by itself."],
    ["scale", "Drag the bars around the picture instead."],
    ["inspect", "Choose Inspect, beside the picture."],
]);

/**
 * @param {string} typed As in `--seed 1 --cards cards.txt`.
 * @param {Project} project A value that ends in `.txt` names one of its files.
 */
export async function readFlags(typed, project) {
    const words = typed
        .replace(/^\s*cargo\s+run\b/, "")
        .split(/[\s=]+/)
        .filter((word) => word && word !== "--");
    /** @type {Map<string, string>} */
    const given = new Map();
    for (let word; (word = words.shift());) {
        if (!word.startsWith("--")) throw new Error(`"${word}" is no flag. A flag looks like --seed 1.`);
        const name = word.slice(2);
        if (NEEDLESS.has(name)) throw new Error(`${word} is for a window. ${NEEDLESS.get(name)}`);
        const value = (words[0]?.startsWith("--") === false && words.shift()) || "";
        const isFile = value.endsWith(".txt") || name === "script";
        if (isFile && !project.paths.includes(value)) {
            throw new Error(`${word} needs a file, and there is none called "${value}". Make one with New file.`);
        }
        given.set(name, isFile ? (await project.open(value)).text : value);
    }

    const [seed, script, describes, helps] = ["seed", "script", "describe", "help"].map((name) => {
        const value = given.get(name);
        given.delete(name);
        return value;
    });
    if (seed !== undefined && (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n)) {
        throw new Error("--seed takes a whole number, as in --seed 1.");
    }
    const own = [...given].map(([name, value]) => `${name}=${value}`);
    return {
        play: newPlay({ seed, flags: own, script }),
        describes: describes !== undefined,
        helps: helps !== undefined,
    };
}

/**
 * What `--help` prints.
 * @param {About} about
 */
export function help({ title, flags, keys, buttons }) {
    const own = flags.map(({ name, takes, help }) => [
        `--${name} ${takes === "nothing" ? "" : takes.toUpperCase()}`,
        help,
    ]);
    const ours = [
        ["--seed N", "Deal the game with this number"],
        ["--script FILE", "Play this input first"],
        ["--describe", "Print the state"],
    ];
    const controls = [...keys, ...buttons].map(({ key, action }) => [key, action]);
    /** @type {(heading: string, rows: string[][]) => string} */
    const list = (heading, rows) =>
        rows.length ? `\n${heading}:\n${rows.map(([name, use]) => `  ${name.padEnd(14)} ${use}\n`).join("")}` : "";
    return `${title}\n${list("Flags", [...own, ...ours])}${list("Keys", controls)}`;
}
