// `--record` in a page. The file is the one that a terminal would write: see `stage/native/heading.rs`.

/** @import { Project } from "../files/project.js" */
/** @import { Play } from "./play.js" */

/** How a recording begins. No other file is ever replaced by one. */
const MARK = "# A recording";

/**
 * The line that carries one of the program's own flags.
 * @param {string} name
 * @param {string} value
 * @param {string} [path] The file whose text the value is.
 */
export function carrying(name, value, path) {
    const asBytes = () => Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join("");
    const values = path ? [path, asBytes()] : value ? [value] : [];
    return `# With --${name} ${JSON.stringify(values)}\n`;
}

/**
 * The flags that a recording carries, each with its value or its file's text.
 * @param {string} script
 * @returns {{ name: string, value: string, path?: string }[]}
 */
export function carriedBy(script) {
    const lines = script.startsWith(MARK) ? [...script.matchAll(/^# With --(\S+) (.*)/gm)] : [];
    return lines.map(([, name, list]) => {
        try {
            const [first = "", bytes] = /** @type {string[]} */ (JSON.parse(list));
            if (bytes === undefined) return { name, value: first };
            const value = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
            return { name, value, path: first };
        } catch {
            throw new Error(`The recording's line for --${name} is damaged. Mend it, or delete it.`);
        }
    });
}

/**
 * Makes the file, or takes over an earlier recording.
 * @param {Play} play
 * @param {Project} project
 * @param {string} path
 */
export async function startRecording(play, project, path) {
    await project.create(path);
    const { text } = await project.open(path);
    if (text.trim() && !text.startsWith(MARK))
        throw new Error(`${path} is not a recording, so it is left alone. Choose another name.`);
    play.recording = { path, written: text };
}

/**
 * Brings the file up to date, if there is one. Once anything else has changed it, it is left alone.
 * @param {Play} play
 * @param {Project} project
 */
export async function record(play, project) {
    const { recording, setup, given } = play;
    if (!recording || !project.paths.includes(recording.path)) return;
    const file = await project.open(recording.path);
    if (file.text !== recording.written) return;
    const heading = `${MARK} of seed ${setup.seed} on day ${setup.day}\n${given?.carried ?? ""}`;
    recording.written = heading + play.script.replace(/^(#.*\n)*/, "");
    file.edit(recording.written);
}
