// A term's history, for the benchmark. It is made as a page would make it, with a save at every key.

import fs from "node:fs";
import path from "node:path";

const MAIN = "src/main.rs";
const WEEKS = 12;
/** In each week, in the game and again in an exercise. */
const KEYS = 500;
const KEYS_BETWEEN_CHECKS = 250;

/**
 * Each week has a catch-up, 1,000 saves, four checks, a reset and a restore. It ends at step 9.
 * @param {import("./server.js").Client} learner
 */
export async function workForATerm(learner) {
    const exercises = (await learner.ask("state")).tasks.filter(({ id }) => id.startsWith("step"));
    for (let week = 1; week <= WEEKS; week++) {
        const [step, exercise] = [Math.min(week, 9), exercises[week]];
        await learner.ask("catch-up", { step });
        await typeTheEndOf(learner, MAIN, `game${step}`);
        await typeTheEndOf(learner, exercise.file, exercise.id);
        const { newest } = await learner.ask("state");
        await learner.edit(exercise.file, () => "x");
        await learner.ask("reset", { task: exercise.id });
        await learner.ask("restore", { version: newest, path: exercise.file });
    }
}

/** Takes the last letters off a file, and types them again. */
async function typeTheEndOf(learner, path, task) {
    let { text, version } = await learner.ask(`file?path=${path}`);
    text = text.padEnd(KEYS, "\n");
    for (let left = KEYS - 1; left >= 0; left--) {
        const save = { path, text: text.slice(0, text.length - left), base: version };
        ({ version } = JSON.parse(await learner.send("PUT", "file", save)));
        if (left % KEYS_BETWEEN_CHECKS === 0) await learner.ask("check", { task });
    }
}

/** Gives the project in `to` the work and the history of the one in `from`. */
export function copyTheTerm(from, to) {
    fs.rmSync(path.join(to, "history"), { recursive: true, force: true });
    for (const folder of ["src", "history"]) fs.cpSync(path.join(from, folder), path.join(to, folder), { recursive: true });
    for (const name of fs.readdirSync(path.join(to, "exercises")).filter((name) => name.endsWith(".rs"))) {
        fs.copyFileSync(path.join(from, "exercises", name), path.join(to, "exercises", name));
    }
}
