import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Learner, counter, eventually } from "./learner.js";
import { project } from "./server.js";

const MAIN = counter();
const onDisk = (file, text) => eventually(() => project.read(file), text);

test("a passed exercise that is wrecked loses its tick, and comes back in another tab", async (t) => {
    const [id, file] = ["step4a_digits", "exercises/step4a_digits.rs"];
    const solved = fs.readFileSync(new URL(`../../../book/${file}`, import.meta.url), "utf8");
    const learner = await Learner.open(t, { main: MAIN, chapter: "step4.html" });
    const ticks = () => learner.bench.getByLabel("Working on").locator(`[value=${id}]`).textContent();
    await learner.bench.getByLabel("Working on").selectOption(id);
    await learner.isIn(id);
    await learner.write(solved);
    await learner.press("Check");
    await learner.reads("Task", /step4a_digits passes/);
    await learner.page.reload();
    await learner.reads("Task", /You have passed this/);

    await learner.write("x");
    await eventually(ticks, /^Exercise/);
    await learner.reads("Task", /^(?!.*You have passed this)/);

    const later = await learner.inAnotherTab();
    await learner.page.close();
    await later.bench.getByLabel("Working on").selectOption(id);
    await later.isIn(id);
    const row = await later.openVersion("Checked step4a_digits: pass");
    await row.getByRole("button", { name: "Bring back this file" }).click();
    await eventually(() => later.code(), solved);
    await later.reads("Task", /You have passed this/);

    // The focus has gone to Undo.
    await later.panel("History").getByRole("button", { name: "Undo" }).waitFor();
    await eventually(() => later.page.evaluate(() => document.activeElement.textContent), "Undo");
    await later.page.keyboard.press("Enter");
    await onDisk(file, "x");
});

test("typing is one row, which shows what changed and opens into its saves", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.newFile("typed");
    for (const key of "<b>") await learner.append(key).then(() => learner.isSaved());
    const row = await learner.openVersion("typed.rs, 4 times");
    assert.deepEqual(await row.locator("ins").allTextContents(), ["+ <b>"]);

    await row.getByRole("button", { name: "Show each save" }).click();
    const second = row.locator("details").nth(1);
    await second.locator("summary").click();
    await second.getByRole("button", { name: "Bring back after" }).click();
    await onDisk("src/typed.rs", "<b");
});

test("the whole project comes back as it was before a catch-up, and goes forward again", async (t) => {
    const learner = await Learner.open(t, { main: MAIN, chapter: "step3.html" });
    await learner.append("// mine");
    await learner.press("Check");
    await learner.reads("Task", /Not yet/);
    await learner.fromMenu("Catch up with the book…");
    await learner.confirm("Catch up");
    const books = project.list("src");

    const row = await learner.openVersion("Checked game3", "The whole project");
    await row.getByRole("button", { name: "Bring back the whole project" }).click();
    await eventually(() => learner.code(), `${MAIN}// mine`);
    assert.deepEqual(project.list("src"), ["main.rs"]);
    await learner.press("Undo");
    await eventually(() => project.list("src"), books);
});
