import { currentDay } from "../../player/clock.js";

/** @import { Setup } from "../../player/program.js" */

/**
 * @typedef {[method: string, ...parameters: unknown[]]} Move
 *
 * @typedef {object} Play All that it takes to bring a game back, in this program or an edited one.
 * @property {Setup} setup
 * @property {string} script
 * @property {Move} [fatal] The move that the program did not live to record.
 */

/**
 * @param {{ seed?: string, flags?: string[], script?: string }} given A recording brings its own seed and day.
 * @returns {Play}
 */
export function newPlay({ seed, flags = [], script = "" } = {}) {
    const [, recordedSeed, recordedDay] = /^# A recording of seed (\d+) on day (\d+)/.exec(script) ?? [];
    seed ??= recordedSeed ?? String(Math.floor(Math.random() * 1e6));
    return { setup: { seed, day: recordedDay ? Number(recordedDay) : currentDay(), flags }, script };
}
