// Undo takes back what the learner did in this file, and nothing else.

import assert from "node:assert/strict";
import test from "node:test";
import { Undo } from "../../../tools/book/pages/workbench/editor/undo.js";
import { Learner, eventually } from "./learner.js";
import { project } from "./server.js";

const MAIN = "fn main() {}\n";

/** Waits until both the editor and the disk have this in `main.rs`. */
async function has(learner, text) {
    await eventually(() => learner.code(), text);
    await learner.isSaved();
    assert.equal(project.read("src/main.rs"), text);
}

for (const editor of ["full", "plain"]) {
    async function open(t) {
        const learner = await Learner.open(t, { main: MAIN });
        await learner.isIn("main.rs");
        if (editor === "plain") await learner.fromMenu("Use the plain editor");
        return learner;
    }

    test(`undo in the ${editor} editor leaves what came from the disk`, async (t) => {
        const learner = await open(t);
        await learner.append("typo");
        await has(learner, `${MAIN}typo`);
        project.write("src/main.rs", `// theirs\n${MAIN}typo`);
        await has(learner, `// theirs\n${MAIN}typo`);
        await learner.keys("Control+z", "Control+z");
        await has(learner, `// theirs\n${MAIN}`);
        await learner.keys("Control+y");
        await has(learner, `// theirs\n${MAIN}typo`);
    });

    test(`undo in the ${editor} editor leaves what a catch-up brought`, async (t) => {
        const learner = await open(t);
        await learner.append("typo");
        await learner.fromMenu("Catch up with the book…");
        await learner.confirm("Catch up");
        const brought = project.read("src/main.rs");
        await has(learner, brought);
        await learner.keys("Control+z");
        await has(learner, brought);
        await learner.sees("Earlier versions are in History.");
    });

    test(`undo in the ${editor} editor is each file's own, and the flags' touches none`, async (t) => {
        const learner = await open(t);
        await learner.newFile("other.rs");
        await learner.openFile("main.rs");
        await learner.append("one");
        await learner.openFile("other.rs");
        await learner.append("two");
        await learner.openFile("main.rs");
        await learner.keys("Control+z", "Control+z");
        await has(learner, MAIN);
        await learner.openFile("other.rs");
        assert.equal(await learner.code(), "two");

        await learner.append(" three");
        const flags = learner.bench.getByLabel("Flags for Run");
        await flags.pressSequentially("--seed");
        for (let count = 0; count < 9; count++) await learner.page.keyboard.press("Control+z");
        assert.deepEqual([await flags.inputValue(), await learner.code()], ["", "two three"]);
        await learner.keys("Control+z");
        await eventually(() => project.read("src/other.rs"), "two");
    });

    test(`undo in the ${editor} editor outlasts a turn of the page, and a change of editor`, async (t) => {
        const learner = await open(t);
        await learner.append("one two");
        await learner.keys("Control+z");
        await learner.turnTo("step2.html");
        await learner.isIn("main.rs");
        await learner.keys("Control+Shift+z");
        await has(learner, `${MAIN}one two`);
        await learner.page.goBack();
        await has(learner, `${MAIN}one two`);
        await learner.fromMenu(`Use the ${editor === "plain" ? "full" : "plain"} editor`);
        await learner.keys("Control+z", "Control+z");
        await has(learner, MAIN);
    });
}

/** A file and its undo, with no page. */
function fileWith(text) {
    const [undo, file] = [new Undo("Ann"), { path: "a.rs", text }];
    return Object.assign(file, {
        type(at, count, typed) {
            const text = file.text.slice(0, at) + typed + file.text.slice(at + count);
            undo.record(file, text, at + typed.length);
            file.text = text;
        },
        all(direction) {
            for (let step; (step = undo.step(file, direction)); ) file.text = step.text;
            return file.text;
        },
    });
}

test("undo in any order of edits leaves another's change, and redo comes back", () => {
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let round = 0; round < 2000; round++) {
        const file = fileWith("aa b\nab");
        const typeSome = () => {
            const at = below(file.text.length + 1);
            file.type(at, below(2), ["", "a", "b", " ", "a\n"][below(5)]);
        };
        for (let count = 0; count < 8; count++) typeSome();
        const typed = file.text;
        assert.deepEqual([file.all("undo"), file.all("redo")], ["aa b\nab", typed]);

        const at = below(typed.length + 1);
        const theirs = (file.text = `${typed.slice(0, at)}THEIRS${typed.slice(at + below(3))}`);
        assert.match(file.all("undo"), /THEIRS/);
        assert.equal(file.all("redo"), theirs);
    }
});

test("undo in a file that was reset does not bring a deleted line back twice", () => {
    const start = "    one();\n    two();\n";
    const file = fileWith(start);
    file.type(0, "    one();\n".length, "");
    file.text = start;
    assert.equal(file.all("undo"), start);
});
