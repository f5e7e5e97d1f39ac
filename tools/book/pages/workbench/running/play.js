import { currentDay } from "../../player/clock.js";

/** @import { Setup } from "../../player/program.js" */

/**
 * @typedef {[method: string, ...parameters: unknown[]]} Move
 *
 * @typedef {object} Play All that it takes to bring a game back, in this program or an edited one.
 * @property {Setup} setup
 * @property {string} script
 * @property {Move} [fatal] The move that the program did not live to record.
 * @property {{ flags: string, script?: string, carried: string }} [given] The flags as Run had them, what their
 * `--script` held, and the lines by which a recording carries the program's own.
 * @property {{ path: string, written: string }} [recording] The file of `--record`, and its text as we left it.
 */

/**
 * @param {{ seed?: string, flags?: string[], script?: string }} given A recording brings its own seed and day.
 * @param {string} usualSeed For when no other is given.
 * @returns {Play}
 */
export function newPlay({ seed, flags = [], script = "" } = {}, usualSeed = String(Math.floor(Math.random() * 1e6))) {
    const [, recordedSeed, recordedDay] = /^# A recording of seed (\d+) on day (\d+)/.exec(script) ?? [];
    seed ??= recordedSeed ?? usualSeed;
    return { setup: { seed, day: recordedDay ? Number(recordedDay) : currentDay(), flags }, script };
}

/**
 * The play of a script that a check found fault with. Its last line is held back, as it may be fatal.
 * @param {string} script
 * @returns {Play}
 */
export function failingPlay(script) {
    const lines = script.trimEnd().split("\n");
    return { ...newPlay({ script }), fatal: ["play", lines.pop()], script: lines.join("\n") };
}
