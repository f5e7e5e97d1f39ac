// The flags that the chapters put after `cargo run --`. A page has no command line, so we read them.

import { newPlay } from "./play.js";
import { carriedBy, carrying } from "./recording.js";

/** @import { About } from "../../player/program.js" */
/** @import { Project } from "../files/project.js" */
/** @import { Play } from "./play.js" */

/** Those that a window takes, and the page has another way to do. */
const NEEDLESS = new Map([
    ["png", "To keep the picture, use the browser's menu on it."],
    ["scale", "Drag the bars around the picture instead."],
    ["inspect", "Choose Inspect, beside the picture."],
]);

/**
 * @param {string} typed As in `--seed 1 --cards cards.txt`.
 * @param {Project} project A value that ends in `.txt` names one of its files.
 * @param {string} [usualSeed] For when neither the flags nor their script give one.
 */
export async function readFlags(typed, project, usualSeed) {
    const words = typed
        .replace(/^\s*cargo\s+run\b/, "")
        .split(/[\s=]+/)
        .filter((word) => word && word !== "--");
    /** @type {Map<string, { value: string, path?: string }>} A file's value is its text. */
    const given = new Map();
    for (let word; (word = words.shift());) {
        if (!word.startsWith("--")) throw new Error(`"${word}" is no flag. A flag looks like --seed 1.`);
        const name = word.slice(2);
        if (NEEDLESS.has(name)) throw new Error(`${word} is for a window. ${NEEDLESS.get(name)}`);
        const value = (words[0]?.startsWith("--") === false && words.shift()) || "";
        if (name === "record" && !/^[^/]+\.txt$/.test(value)) {
            throw new Error("--record takes a name that ends in .txt, as in --record picks.txt.");
        }
        const isFile = name !== "record" && (value.endsWith(".txt") || name === "script");
        if (isFile && !project.paths.includes(value)) {
            throw new Error(`${word} needs a file, and there is none called "${value}". Make one with New file.`);
        }
        given.set(name, isFile ? { value: (await project.open(value)).text, path: value } : { value });
    }

    const [seed, script, recordIn, describes, helps] = ["seed", "script", "record", "describe", "help"].map((name) => {
        const flag = given.get(name);
        given.delete(name);
        return flag?.value;
    });
    if (seed !== undefined && (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n)) {
        throw new Error("--seed takes a whole number, as in --seed 1.");
    }
    for (const { name, ...flag } of carriedBy(script ?? "")) if (!given.has(name)) given.set(name, flag);
    const play = newPlay({ seed, flags: [...given].map(([name, { value }]) => `${name}=${value}`), script }, usualSeed);
    const carried = [...given].map(([name, { value, path }]) => carrying(name, value, path)).join("");
    play.given = { flags: typed, script, carried };
    return { play, recordIn, describes: describes !== undefined, helps: helps !== undefined };
}

/**
 * Reads again the files that a play's flags name. The play goes on, unless it is its script that has changed.
 * @param {Play} play
 * @param {Project} project
 * @returns {Promise<Play>}
 */
export async function withFilesAsTheyAre(play, project) {
    const { given, recording, setup } = play;
    if (!given) return play;
    const { play: fresh } = await readFlags(given.flags, project, setup.seed);
    const script = fresh.given?.script;
    if (script !== given.script && script !== recording?.written) return { ...fresh, recording };
    return Object.assign(play, { given: fresh.given, setup: { ...setup, flags: fresh.setup.flags } });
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
        ["--record FILE", "Write what is played as a script"],
        ["--describe", "Print the state"],
    ];
    const controls = [...keys, ...buttons].map(({ key, action }) => [key, action]);
    /** @type {(heading: string, rows: string[][]) => string} */
    const list = (heading, rows) =>
        rows.length ? `\n${heading}:\n${rows.map(([name, use]) => `  ${name.padEnd(14)} ${use}\n`).join("")}` : "";
    return `${title}\n${list("Flags", [...own, ...ours])}${list("Keys", controls)}`;
}
