import assert from "node:assert/strict";
import test from "node:test";
import { Learner, UPDATE_LINE, counter, eventually } from "./learner.js";
import { project } from "./server.js";

async function clickThrice(learner) {
    await learner.reads("State", /clicks: 0/);
    for (let click = 0; click < 3; click++) await learner.canvas.click();
}

const cursorLine = (learner) =>
    learner.ask(({ pane: { editor } }) => editor.text.slice(0, editor.selection.start).split("\n").length);

test("the play comes back after an edit, an error and a turn of the page, until Run", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await clickThrice(learner);
    await learner.reads("State", /clicks: 3/);
    const state = await learner.panel("State").textContent();

    await learner.write(counter({ felt: "oops" }));
    await learner.sees("This is the last program that compiled.");
    await learner.write(counter({ felt: "0x102030" }));
    await learner.seesFelt(0x102030);
    await learner.reads("State", state);
    await learner.turnTo("errors.html");
    await learner.reads("State", state);

    await learner.press("Run");
    await learner.reads("State", /clicks: 0/);
});

test("keys and the mouse come up, and time moves a program that has no next_change", async (t) => {
    const releases = `if let Event::KeyUp(_) | Event::MouseUp(_) = event { println!("{event:?}"); }`;
    const time = "if let Event::Tick(_) = event { self.clicks += 1; }";
    const main = counter({ felt: "self.clicks as u32" }).replace("if let", `${releases} ${time} if let`);
    const learner = await Learner.open(t, { main });
    await learner.reads("State", /clicks: 0/);
    await learner.canvas.click();
    await learner.page.keyboard.press("a");
    await learner.page.keyboard.down("ArrowLeft");
    await learner.canvas.blur();
    await learner.reads("Console", /^MouseUp.*\nKeyUp\(Char\('a'\)\)\nKeyUp\(Left\)\n$/);
    await learner.reads("State", /clicks: \d{3}/);
});

test("a loop with no end is stopped, and the editor works meanwhile", async (t) => {
    const learner = await Learner.open(t, {
        main: counter({ update: `while self.clicks == 3 { println!("again"); }` }),
    });
    await clickThrice(learner);
    await learner.reads("Console", /again\nagain/);
    await learner.keys("Control+f");
    await learner.page.keyboard.type("while");
    await learner.sees("1 of 1");
    await learner.reads("Problems", /Look for a loop with no end/);
    assert((await learner.panel("Console").textContent()).length < 100_000);

    // The third click never ended, and is not forgotten.
    await learner.write(counter());
    await learner.reads("State", /clicks: 3/);
});

test("a panic shows its message, and leads to its line", async (t) => {
    const learner = await Learner.open(t, { main: counter({ update: "[1, 2, 3][self.clicks];" }) });
    await clickThrice(learner);
    await learner.reads("Problems", /It panicked: index out of bounds: the len is 3 but the index is 3/);
    await learner
        .panel("Problems")
        .getByRole("button", { name: `main.rs, line ${UPDATE_LINE}` })
        .first()
        .click();
    await eventually(() => cursorLine(learner), UPDATE_LINE);

    await learner.write(`fn main() {\n    panic!("before any stage");\n}\n`);
    await learner.reads("Problems", /main.rs, line 2It panicked: before any stage/);
    await learner.write(`fn down(n: u64) -> u64 { down(n + 1) + 1 }\nfn main() { down(0); }\n`);
    await learner.reads("Problems", /Does a function call itself for ever/);
});

test("println! and dbg! reach the console", async (t) => {
    const learner = await Learner.open(t, {
        main: counter({ update: `println!("click {}", self.clicks); dbg!(self.clicks * 2);` }),
    });
    await clickThrice(learner);
    await learner.reads(
        "Console",
        new RegExp(`click 3\\n\\[src/main.rs:${UPDATE_LINE}:\\d+\\] self.clicks \\* 2 = 6\\n$`),
    );
});

test("markup in whatever a program says stays text", async (t) => {
    const markup = "<img src=x class=planted onerror=document.title=1>";
    const main = counter({
        update: `println!("${markup}"); assert!(self.clicks < 3, "${markup}"); let _ = "${markup}".len() as usize;`,
    });
    const learner = await Learner.open(t, {
        main: main.replace("Counter", markup).replace("seed: {}", `${markup}: {}`),
    });
    await clickThrice(learner);
    for (const panel of ["Console", "State", "Problems"]) await learner.reads(panel, /<img src=x class=planted/);
    await learner.write(`compile_error!("${markup}");\nfn main() {}\n`);
    await learner.reads("Problems", /compile_error!/);
    await learner.bench.locator(".ace_gutter-cell.ace_error").hover();
    await eventually(() => learner.bench.locator(".ace_tooltip").textContent(), /<img src=x/);
    await learner.press("Check");
    await learner.reads("Task", /<img src=x/);
    assert.equal(await learner.page.locator(".planted").count(), 0);
});

test("a program can import nothing but the host's functions", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.reads("State", /clicks: 0/);
    // The compiler refuses the `unsafe` that an import takes, so this module is written out: it only imports one function.
    const module = "\0asm\x01\0\0\0" + "\x01\x04\x01\x60\0\0" + "\x02\x0e\x01\x04self\x05fetch\0\0";
    await learner.page.route("**/api/build", (route) => route.fulfill({ body: `{"problems":[]}\n${module}` }));
    await learner.press("Run");
    await learner.reads("Problems", /It stopped: .*Import #0 .*"self"/);
});

test("the chapters' flags work under the picture", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    const run = async (flags) => {
        await learner.bench.getByLabel("Flags for Run").fill(flags);
        await learner.press("Run");
    };
    await learner.reads("State", /clicks: 0/);
    await run("--script picks.txt");
    await learner.sees(`there is none called "picks.txt"`);
    await learner.newFile("picks.txt");
    await learner.write("click 5 5\nkey a\n");
    await run("--script picks.txt --seed 42");
    await learner.reads("State", /clicks: 2\nseed: 42/);
    await run("--seed one");
    await learner.sees("--seed takes a whole number");
    await run("--help");
    await learner.reads("Console", /^Counter\n[^]*--seed N/);
    project.remove("picks.txt");
});

test("a chapter's flags stay while something is looked up, and go with the next chapter", async (t) => {
    const learner = await Learner.open(t, { main: counter(), chapter: "step7.html" });
    const flags = learner.bench.getByLabel("Flags for Run");
    await learner.reads("State", /clicks: 0/);
    await flags.fill("--seed 42");
    await learner.press("Run");
    await learner.reads("State", /seed: 42$/m);
    await learner.turnTo("errors.html");
    await learner.reads("State", /seed: 42$/m);
    await learner.turnTo("step8.html");
    await learner.reads("State", /clicks: 0/);
    assert.equal(await flags.inputValue(), "");
});

test("the inspector leads to the line that drew a pixel, and stays through an edit", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await clickThrice(learner);
    await learner.press("Inspect");
    const line = learner.bench.getByRole("button", { name: /^Go to src\/main.rs/ });
    const middle = async () => ({ x: (await learner.canvas.boundingBox()).width / 2, y: 60 });
    await eventually(async () => {
        await learner.canvas.click({ position: await middle() });
        return line.isVisible();
    }, true);
    project.write("src/main.rs", `\n${counter()}`);
    await eventually(async () => {
        await learner.canvas.click({ position: await middle() });
        return line.textContent();
    }, /line 26$/);
    await learner.reads("State", /clicks: 3/);
    await line.click();
    await eventually(() => cursorLine(learner), 26);
});
