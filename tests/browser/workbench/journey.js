import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { built } from "../tool.js";
import { Learner, eventually } from "./learner.js";
import { project } from "./server.js";

test("a learner goes from a blank project to game9 and an exercise, with no terminal", async (t) => {
    const learner = await Learner.open(t);
    const { page, bench } = learner;
    await learner.seesFelt(0x1f4046);

    await t.test("the blank program fails step 1, with a picture and a hint", async () => {
        await learner.press("Check");
        await learner.reads("Task", /Not yet: wrong answer/);
        assert(
            await learner
                .panel("Task")
                .getByRole("img")
                .evaluate((image) => image.decode().then(() => image.naturalWidth > 620)),
        );
        await learner.press("Hint");
        await learner.reads("Task", /Hint 1 of \d/);
    });

    await t.test("step 1 is typed in, key by key", async () => {
        await learner.keys("Control+f");
        await page.keyboard.type("0x1F4046");
        await learner.keys("End", "Enter");
        await page.keyboard.type(`for place in 0..12 {
let (x, y) = (24.0 + (place % 3) as f32 * 196.0, 24.0 + (place / 3) as f32 * 136.0);
let outline = set_by_step::raster::Rect::new(x, y, 180.0, 120.0).rounded(10.0);
canvas.stroke(&outline, 2.0, Ink::rgb(0xFFFDF7));
}`);
        await page.getByRole("button", { name: "Check: set-by-step class check game1" }).first().click();
        await learner.reads("Task", /game1 passes/);
        await page.getByText("Your game has passed step 1.").waitFor();
        assert.match(project.read("src/main.rs"), /\n {4}for place in 0..12 \{\n {8}let \(x, y\)[^]*\n {4}\}\n\}/);
    });

    await t.test("a catch-up keeps that program, and the failure of step 9 can be played", async () => {
        await learner.turnTo("step9.html");
        await learner.fromMenu("Catch up with the book…");
        await learner.confirm("Catch up");
        assert.match(await (await learner.openVersion("Caught up")).textContent(), /− +for place in 0..12 \{/);
        await learner.press("Check");
        await learner.reads("Task", /Not yet/);
        await learner.press("▶ Play the failure");
        await learner.sees("after the failing script");
        await learner.reads("State", /table: /);
    });

    await t.test("step 9 is copied across from a scratch copy", async () => {
        const before = project.read("src/main.rs");
        await page
            .getByRole("button", { name: /^Try 9$/ })
            .last()
            .click();
        await learner.reads("Task", /your own game is left alone/);
        const ours = new Map();
        for (const name of project.list("scratch/9/src")) {
            await learner.openFile(name);
            ours.set(name, await learner.code());
        }
        assert.equal(project.read("src/main.rs"), before);

        await learner.press("Back to my game");
        await learner.reads("Task", /Not yet: wrong answer/);
        for (const [name, text] of ours) {
            await (project.list("src").includes(name) ? learner.openFile(name) : learner.newFile(name));
            await learner.write(text);
        }
        await learner.press("Check");
        await learner.reads("Task", /game9 passes/);
    });

    await t.test("an exercise is spoilt, started again, and solved", async () => {
        await bench.getByLabel("Working on").selectOption("step4a_digits");
        await learner.reads("Console", /It has reached a todo!\(\)[^]*step4a_digits.rs:\d+/);
        const handedOut = await learner.code();
        await learner.write("muddle");
        await learner.fromMenu("Start this exercise again…");
        await learner.confirm("Start again");
        await eventually(() => learner.code(), handedOut);
        assert.match(await (await learner.openVersion("Started step4a_digits again")).textContent(), /− muddle/);

        const answers = [
            "[index / 27, index / 9 % 3, index / 3 % 3, index % 3]",
            "digits.iter().fold(0, |sum, digit| 3 * sum + digit)",
        ];
        await learner.write(handedOut.replace(/^ +todo!\(\)$/gm, () => answers.shift()));
        await eventually(() => bench.getByRole("log").textContent(), /66 is \[2, 1, 1, 0\], which is 66/);
        await learner.press("Check");
        await learner.reads("Task", /step4a_digits passes/);
    });

    await t.test("the folder passes class check, and runs with cargo run", async () => {
        const run = (program, ...words) =>
            execFileSync(program, words, { cwd: project.folder, encoding: "utf8", stdio: "pipe" });
        const command = process.env.SET_BY_STEP ?? built("--bin", "set-by-step");
        for (const task of ["game9", "step4a"])
            assert.equal(JSON.parse(run(command, "class", "check", task, "--json"))[0].status, "pass");

        const native = run("cargo", "run", "--quiet", "--", "--seed", "1", "--describe");
        assert.match(native, /^sets: /m);
        await bench.getByLabel("Working on").selectOption("game9");
        await learner.reads("Task", /✓ game9 passes/);
        await bench.getByLabel("Flags for Run").fill("--seed 1 --describe");
        await learner.press("Run");
        await eventually(() => learner.panel("State").locator("pre").textContent(), native);
    });
});
