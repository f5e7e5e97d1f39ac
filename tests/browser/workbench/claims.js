// What the page says of a program, a test or a check is so.

import assert from "node:assert/strict";
import test from "node:test";
import { Learner, counter, eventually } from "./learner.js";
import { project } from "./server.js";

const FAILURE = { status: "wrong answer", isPass: false, detail: "Too few.", checks: [], picture: null, script: null };

/** Holds back the answer to a route, until the function that this gives is called with it. */
async function holdBack({ page }, route) {
    let answer;
    const json = new Promise((resolve) => (answer = resolve));
    await page.route(`**/api/${route}`, async (request) => request.fulfill({ json: await json }));
    return answer;
}

test("Play the failure shows no earlier game", async (t) => {
    const update = "assert!(self.clicks < 2);";
    const learner = await Learner.open(t, { main: counter({ felt: "self.clicks as u32", update }) });
    await learner.reads("State", /clicks: 0/);
    (await holdBack(learner, "check"))({ ...FAILURE, script: "# A recording of seed 7 on day 0\nkey a\nkey b\n" });
    await learner.press("Check");
    await learner.press("▶ Play the failure");
    await learner.reads("Problems", /It panicked/);
    await learner.reads("State", /clicks: 1\nseed: 7/);
    await learner.seesFelt(1);
    await learner.sees("before the last line of the failing script");

    await learner.write(counter({ felt: "oops" }));
    await learner.reads("Problems", /oops/);
    await learner.ask((workbench) => workbench.showPanel("Task"));
    await learner.panel("Task").getByText("▶ Play the failure").dispatchEvent("click");
    await learner.sees("The failure cannot be shown");
    assert.equal(await learner.canvas.count(), 0);
    await learner.write(counter());
    await learner.reads("State", /clicks: 2\nseed: 7/);
});

test("Test is green only if a test ran to its end", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    for (const [tests, heading, greens] of [
        ["", /^No test ran/, 0],
        ["#[test] #[ignore] fn a() {}", /^No test ran[^]*1 ignored/, 0],
        ["#[test] fn a() { std::process::exit(0) }", /^The tests did not finish/, 0],
        ["#[test] fn a() {}", /No test fails/, 1],
    ]) {
        await learner.write(`fn main() {}\n${tests}\n`);
        await learner.press("Test");
        await learner.reads("Tests", heading);
        assert.equal(await learner.panel("Tests").locator(".passed").count(), greens);
    }
});

test("a verdict and a run of the tests stay with their task", async (t) => {
    const handout = project.read("exercises/step1a_grid.rs");
    t.after(() => project.write("exercises/step1a_grid.rs", handout));
    const learner = await Learner.open(t, { main: counter() });
    await learner.reads("State", /clicks: 0/);
    const [answerCheck, answerTest] = [await holdBack(learner, "check"), await holdBack(learner, "test")];
    await learner.press("Check");
    await learner.press("Test");
    await learner.workOn("step1a_grid");
    await learner.isIn("step1a_grid.rs");
    await learner.append("// another task's code");
    answerTest({ status: "failed", isPass: false, problems: [], output: "It went badly.", snapshots: [] });
    answerCheck(FAILURE);
    await eventually(() => learner.ask(({ task }) => task.checking.size), 0);
    assert.doesNotMatch(await learner.bench.locator(".panels").textContent(), /Too few|went badly/);

    await learner.workOn("game1");
    await learner.reads("Task", /Not yet: wrong answer[^]*Too few/);
    await learner.reads("Tests", /went badly/);
    const stale = learner.bench.locator(".verdict.stale");
    assert.equal(await stale.count(), 0);
    project.write("src/unopened.rs", "");
    await eventually(() => stale.count(), 2);
});

test("what a page cannot do is named as the cause", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.reads("State", /clicks: 0/);
    for (const [code, cause] of [
        ["std::process::exit(0)", /ended itself, with process::exit/],
        ["let mut all = vec![]; loop { all.push(Vec::<u8>::with_capacity(1 << 30)) }", /has run out of memory/],
        ["let _ = std::time::Instant::now()", /no clock/],
        ["std::thread::spawn(|| ())", /no threads/],
        ["let _ = std::time::SystemTime::now()", /no clock/],
        ["std::thread::sleep(std::time::Duration::from_secs(1))", /cannot sleep/],
        [`std::fs::read("cards.txt").unwrap()`, /no files/],
    ]) {
        await learner.write(`fn main() {\n    ${code};\n}\n`);
        await learner.reads("Problems", cause);
        assert.doesNotMatch(await learner.panel("Problems").textContent(), /what you passed/);
    }
});

test("the picture follows the files that the flags name", async (t) => {
    t.after(() => ["cards.txt", "picks.txt"].forEach(project.remove));
    project.write("cards.txt", "ab");
    project.write("picks.txt", "key a\n");
    const main = counter()
        .replace("    fn start", `    const FLAGS: &[stage::Flag] = &[stage::Flag::file("cards", "Cards")];\n$&`)
        .replace("setup.seed.0", "setup.file(App::FLAGS[0]).map_or(0, |file| file.bytes.len() as u64)");
    const learner = await Learner.open(t, { main });
    await learner.reads("State", /clicks: 0/);
    await learner.runWith("--cards cards.txt --script picks.txt");
    await learner.reads("State", /clicks: 1\nseed: 2/);
    await learner.canvas.click();
    await learner.openFile("cards.txt");
    await learner.write("abcd");
    await learner.reads("State", /clicks: 2\nseed: 4/);
    project.write("picks.txt", "key a\n".repeat(5));
    await learner.reads("State", /clicks: 5\nseed: 4/);

    // A recording carries its flags, as in a terminal.
    await learner.runWith("--cards cards.txt --record played.txt");
    t.after(() => project.remove("played.txt"));
    await eventually(() => project.read("played.txt"), /\n# With --cards \["cards.txt","abcd"\]\n/);
    await learner.runWith("");
    await learner.reads("State", /seed: 0/);
    await learner.runWith("--script played.txt");
    await learner.reads("State", /seed: 4/);
});

test("the picture follows a file that is included, though it was never opened", async (t) => {
    t.after(() => project.remove("felt.txt"));
    project.write("felt.txt", "ab");
    const learner = await Learner.open(t, { main: counter({ felt: `include_str!("../felt.txt").len() as u32` }) });
    await learner.seesFelt(2);
    project.write("felt.txt", "abc");
    await learner.seesFelt(3);
});
