import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Learner, eventually } from "./learner.js";
import { project } from "./server.js";

const FELT = 0x1f4046;

/** A file of the book's step 1. */
const ours = (name) => fs.readFileSync(new URL(`../../../examples/pixel1/${name}`, import.meta.url), "utf8");

const LIBRARY = `mod bmp;
mod frame;
pub use frame::Frame;

pub fn picture() -> Frame {
    println!("Drawing.");
    let mut frame = Frame::new(620, 576);
    frame.fill_rect(0, 0, 620, 576, 0x1F4046);
    for card in 0..12 {
        frame.fill_rect(24 + card % 3 * 196, 24 + card / 3 * 136, 180, 120, 0xFFFDF7);
    }
    frame
}
`;

test("a learner goes from no package to a passed pixel1, with no terminal", async (t) => {
    for (const folder of ["pixels", "milestones", "history"]) project.remove(folder);
    const learner = await Learner.open(t);
    const list = learner.bench.getByLabel("Working on");
    await eventually(() => list.inputValue(), "game1");
    assert.equal(await list.locator("[value=pixel1]").count(), 0);

    await learner.turnTo("pixel1.html");
    await learner.isIn("lib.rs");
    await learner.sees("our picture will be here");
    assert(!fs.existsSync(project.path("pixels")));

    await learner.write("pub struct Frame;\n");
    await learner.reads("Problems", /There is nothing to show yet/);
    assert.match(project.read("pixels/Cargo.toml"), /minifb/);
    await learner.press("Check");
    await learner.reads("Task", /pub fn new\(width: usize, height: usize\) -> Frame/);
    await learner.press("Hint");
    await learner.reads("Task", /Hint 1 of/);

    const listing = learner.page.locator(`.change[data-file="src/bmp.rs"]`).first();
    await listing.getByRole("button", { name: "Make bmp.rs" }).click();
    await learner.isIn("bmp.rs");
    await learner.sees("when lib.rs has the line: mod bmp;");
    await learner.write(ours("bmp.rs"));
    await listing.getByText("In your file").waitFor();
    await learner.newFile("frame.rs");
    await learner.write(ours("frame.rs"));
    await learner.openFile("lib.rs");
    await learner.write(LIBRARY);
    await learner.seesFelt(FELT);
    await learner.reads("Console", /Drawing\./);

    await learner.newFile("tests/size.rs");
    await learner.write("#[test]\nfn is_wide() { assert_eq!(pixels::picture().width(), 621); }\n");
    await learner.press("Test");
    await learner.reads("Tests", /✗ is_wide.*pixels\/tests\/size\.rs:2/s);

    await learner.press("Check");
    await learner.reads("Task", /pixel1 passes.*On to step 2 of part two/s);
    assert.equal(project.read("milestones/reached-in-pixels.txt"), "1\n");
});

test("after catching up, step 6 plays in the page, and its font can be compared", async (t) => {
    const learner = await Learner.open(t, { chapter: "pixel7.html" });
    await learner.fromMenu("Catch up with the book…");
    await learner.confirm("Catch up");
    await learner.reads("State", /^[^]*table: \w+/);
    await learner.canvas.focus();
    await learner.page.keyboard.press("b");
    await learner.reads("State", /selected: \w+/);
    await learner.press("Test");
    await learner.reads("Tests", /No test fails/);

    await learner.turnTo("pixel5.html");
    const font = learner.page.locator(`.change[data-file="src/font.txt"]`).first();
    await font.getByRole("button", { name: "Compare" }).click();
    await learner.reads("Compare", /pixels\/src\/font\.txt is the same as ours/);
});

test("step 6 is shown before it is whole, and takes its model from the learner's game", async (t) => {
    project.write("src/solver.rs", "// My own.\n");
    const learner = await Learner.open(t, { chapter: "pixel6.html" });
    await learner.page.getByRole("button", { name: "Try pixel6a" }).first().click();
    await learner.reads("Problems", /cannot play it yet/);
    await learner.seesFelt(FELT);
    await learner.page.getByRole("button", { name: "Try pixel6b" }).first().click();
    await learner.reads("State", /table: \w+/);

    project.remove("pixels/src/solver.rs");
    await learner.bench.getByLabel("Working on").selectOption("pixel6");
    await learner.bench.getByRole("tab", { name: "solver.rs" }).waitFor({ state: "detached" });
    await learner.fromMenu("Copy files from my game…");
    await learner.confirm("Copy");
    assert.equal(project.read("pixels/src/solver.rs"), "// My own.\n");
    for (const path of ["pixels", "scratch", "src/solver.rs"]) project.remove(path);
});
