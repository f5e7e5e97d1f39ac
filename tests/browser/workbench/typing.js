// What the keys do to a file's lines.

import assert from "node:assert/strict";
import test from "node:test";
import { Learner, eventually } from "./learner.js";
import { project } from "./server.js";

test("typing leaves the ends of the other lines as they are", async (t) => {
    const learner = await Learner.open(t, { main: "// a\r\n// b\n// c\r\n// d" });
    await learner.append("!\n// e");
    await eventually(() => project.read("src/main.rs"), "// a\r\n// b\n// c\r\n// d!\r\n// e");
});

test("the plain editor outdents, and the keyboard can still leave it", async (t) => {
    const learner = await Learner.open(t, { main: "" });
    await learner.isIn("main.rs");
    await learner.fromMenu("Use the plain editor");
    await learner.append(`fn main() {\nif true {\nf("{", '('); // [\n}\n}`);
    assert.equal(await learner.code(), `fn main() {\n    if true {\n        f("{", '('); // [\n    }\n}`);
    await learner.keys("Control+a", "Shift+Tab", "Shift+Tab");
    const flat = `fn main() {\nif true {\nf("{", '('); // [\n}\n}`;
    assert.equal(await learner.code(), flat);

    for (const key of ["Escape", "Tab", "Shift+Tab"]) {
        await learner.keys(key);
        assert.equal(await learner.bench.locator(".plain :focus").count(), 0, key);
    }
    assert.equal(await learner.code(), flat);
});

test("each line number stays level with its line", async (t) => {
    const learner = await Learner.open(t, { main: "fn main() {\n}\n" });
    const top = async (part) => (await learner.bench.locator(part).first().boundingBox()).y;
    const drawn = () => learner.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await learner.isIn("main.rs");
    await learner.bench.locator(".ace_content").evaluate((lines) => lines.scrollIntoView());
    for (const key of ["Control+End", "x", "Enter"]) {
        await learner.keys(key);
        await drawn();
        assert.equal(await top(".ace_gutter-cell"), await top(".ace_line"), `after ${key}`);
    }
});
