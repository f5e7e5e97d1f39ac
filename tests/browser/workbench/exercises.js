// The exercises, for a learner who has nothing but the page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { ROOT } from "../server.js";
import { Learner, counter, eventually } from "./learner.js";
import { project } from "./server.js";

const FOLDER = path.join(ROOT, "book/exercises");
const IDS = fs.readdirSync(FOLDER).flatMap((name) => /^(.*)\.rs$/.exec(name)?.[1] ?? []);
const ONE_OF_EACH_KIND = ["step4a_digits", "raster1a_mirror", "step1c_square", "step6e_test_picks", "capstone2_chain"];

/** The course keeps an exercise solved, with what is handed out in comments. */
const solution = (id) => fs.readFileSync(path.join(FOLDER, `${id}.rs`), "utf8");
const kindOf = (id) => /^\/\/ KIND: (.*)/m.exec(solution(id))[1];

/** Gives the exercise's file, which is put back when the test ends. */
function borrow(t, id) {
    const [file, handout] = [`exercises/${id}.rs`, project.read(`exercises/${id}.rs`)];
    t.after(() => project.write(file, handout));
    return file;
}

test("every exercise builds for the page, as handed out and solved", async (t) => {
    const { page } = await Learner.open(t, { main: counter() });
    const errorsIn = (file) =>
        page.evaluate(async (file) => {
            const { api } = await import("./workbench/api.js");
            const { problems, wasm } = await api.build(file, new AbortController().signal);
            return wasm ? [] : [`${file}: ${problems[0].message}`];
        }, file);
    const errors = [];
    for (const id of IDS) {
        const file = borrow(t, id);
        errors.push(...(await errorsIn(file)));
        project.write(file, solution(id));
        errors.push(...(await errorsIn(file)));
    }
    assert(IDS.length > 50);
    assert.deepEqual(errors, []);
});

test("an exercise of each kind is solved, run and checked in the page", async (t) => {
    assert.deepEqual(new Set(ONE_OF_EACH_KIND.map(kindOf)), new Set(IDS.map(kindOf)));
    const learner = await Learner.open(t, { main: counter(), chapter: "pixel1.html" });
    for (const id of ONE_OF_EACH_KIND) {
        borrow(t, id);
        await learner.workOn(id);
        await learner.isIn(`${id}.rs`);
        await learner.write(solution(id));
        await learner.press("Run");
        await learner.sees("Started afresh.");
        await learner.reads("Problems", "The compiler has no complaint.");
        await learner.press("Check");
        await learner.reads("Task", new RegExp(`${id} passes`));
        await learner.ask((workbench) => workbench.say(""));
    }
});

test("--record writes the play to a file, which --script plays again", async (t) => {
    t.after(() => ["picks.txt", "notes.txt"].forEach(project.remove));
    project.write("notes.txt", "mine\n");
    const learner = await Learner.open(t, { main: counter() });
    await learner.workOn("step6e_test_picks");
    await learner.runWith("-- --record picks.txt --seed 5");
    await learner.sees("Recording in picks.txt.");
    await learner.canvas.press("a");
    await learner.canvas.press("e");
    await eventually(() => project.read("picks.txt"), /^# A recording of seed 5 on day \d+\n[^]*key a\n[^]*key e\n/);
    await learner.openFile("picks.txt");
    assert.match(await learner.code(), /key e\n/);

    await learner.runWith("--record notes.txt");
    await learner.sees("notes.txt is not a recording");
    assert.equal(project.read("notes.txt"), "mine\n");
    await learner.runWith("");
    await learner.reads("State", /selected:\n/);
    await learner.runWith("--script picks.txt --record picks.txt");
    await learner.reads("State", /selected: a e\n/);

    // What the learner types in a recording is not played over.
    await learner.write("key b\n");
    await learner.reads("State", /selected: b\n/);
    await learner.canvas.press("c");
    await learner.reads("State", /selected: b c\n/);
    assert.equal(await learner.code(), "key b\n");
});
