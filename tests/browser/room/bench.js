// What benches/workbench measures. The ratios go to standard output, and the times to standard error.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { cargoBuild } from "../tool.js";
import { Client, openRoom, serve } from "./server.js";
import { copyTheTerm, workForATerm } from "./term-of-work.js";

const MAIN = "src/main.rs";
const FELT = /^.*const FELT: Ink = Ink::rgb\(0x1F4046\);\n/m;
const WEB = "--target=wasm32-unknown-unknown";
/** In milliseconds. The page looks for changes on the disk that often. */
const BETWEEN = { runs: 20_000, checks: 120_000, looks: 2000 };

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
const classOf = (size) => Array.from({ length: size }, (_, place) => `Student ${place + 1}`);

function report(name, ours, theirs, unit) {
    console.error(`${name}: ${ours.toFixed(0)} ${unit} beside ${theirs.toFixed(0)} ${unit}`);
    console.log(`${name}: ${(ours / theirs).toFixed(2)}`);
}

async function timed(work) {
    const start = performance.now();
    await work();
    return performance.now() - start;
}

/** A call of rustc alone, not through rustup, with the flags that make it quickest. */
function bareRustc(project) {
    const crates = cargoBuild(project, "--release", WEB, "--package=set-by-step").flatMap((it) => it.filenames ?? []);
    const library = crates.find((file) => /libset_by_step[^/]*\.rlib$/.test(file));
    const folders = new Set(crates.map((file) => `-Ldependency=${path.dirname(file)}`));
    const sysroot = execFileSync("rustc", ["--print=sysroot"], { encoding: "utf8" }).trim();
    const flags = [MAIN, "--edition=2024", WEB, "-Cstrip=symbols", "-Ccodegen-units=1", "--out-dir=target"];
    return () => execFileSync(`${sysroot}/bin/rustc`, [...flags, `--extern=set_by_step=${library}`, ...folders], { cwd: project });
}

/** In the page: notes how long after a key the picture first has this felt in its corner. */
function watchForTheFelt(blue) {
    const { prototype } = CanvasRenderingContext2D;
    const put = prototype.putImageData;
    let pressed = 0;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true, once: true });
    window.waited = new Promise((done) => {
        prototype.putImageData = function (picture, ...place) {
            put.call(this, picture, ...place);
            if (picture.data[2] !== blue || !this.canvas.closest(".remote")) return;
            prototype.putImageData = put;
            done(performance.now() - pressed);
        };
    });
}

/** In Chromium, one key changes the felt of step 9. The medians of 15 are compared. */
async function saveToPicture(server) {
    const learner = Client.alone(server.address);
    // As the last line, the felt is easy to reach by keys.
    await learner.edit(MAIN, (text) => text.replace(FELT, "") + text.match(FELT)[0].trimEnd());
    // The server is at rest once it has built what a check needs.
    await learner.ask("check", { task: "game9" });
    const rustc = bareRustc(path.join(server.folder, "mine"));

    const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath });
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(server.address);
    await page.waitForURL(learner.home.href);
    await page.goto(new URL("step9.html", learner.home).href);
    await page.locator(".remote canvas").waitFor();
    await page.evaluate(async () => (await import("./workbench/main.js")).workbench.pane.editor.focus());

    const [waits, calls] = [[], []];
    for (let round = 0; round < 15; round++) {
        const digit = round % 6;
        for (const key of ["Control+End", "ArrowLeft", "ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
        await page.evaluate(watchForTheFelt, 0x40 + digit);
        await page.keyboard.press(String(digit));
        waits.push(await page.evaluate(() => window.waited));
        await sleep(300);
        calls.push(await timed(rustc));
    }
    await browser.close();
    report("save-to-picture/rustc", percentile(waits, 0.5), percentile(calls, 0.5), "ms");
}

const folderOf = (room, place) => path.join(room.folder, "room", `student-${place + 1}`);

/** Everyone has all the tasks of part one. All but the `newcomers`, who are last, have the term's history. */
async function roomAfterATerm(size, newcomers = 0) {
    const room = await openRoom(classOf(size), "--only", "game,step");
    for (let place = 0; place < size - newcomers; place++) copyTheTerm(term, folderOf(room, place));
    return room;
}

/** Two students take turns to type the same keys in the same file. The medians of 300 are compared. */
async function saveAfterATerm() {
    const room = await roomAfterATerm(2, 1);
    const { text } = await room.students[0].ask(`file?path=${MAIN}`);
    const saves = room.students.map(() => []);
    for (let keys = 0; keys < 300; keys++) {
        for (const [place, student] of room.students.entries()) {
            const { version } = await student.ask(`file?path=${MAIN}`);
            const save = { path: MAIN, text: text + "/".repeat(keys), base: version };
            saves[place].push(await timed(() => student.send("PUT", "file", save)));
        }
        // A room takes only so many requests a second.
        await sleep(20);
    }
    const [kilobytes] = execFileSync("du", ["-sk", folderOf(room, 0)], { encoding: "utf8" }).split("\t");
    await room.stop();
    report("save-after-a-term/first-save", ...saves.map((times) => 1000 * percentile(times, 0.5)), "µs");
    console.log(`disk-of-a-student: ${((kilobytes * 1024) / 1e6).toFixed(1)} MB`);
}

/** From a save until the program has arrived. What a student's own computer then does is left out. */
function saveAndRun(student) {
    return timed(async () => {
        await student.edit(MAIN, (text) => `${text}// One more line.\n`);
        const answer = await student.send("POST", "build", { file: MAIN });
        assert(answer.includes("}\n\0asm"), "it did not compile");
    });
}

/** Everyone is at step 9, and starts each habit at a moment of their own, from a fixed seed. */
async function roomBesideAlone(seconds) {
    const room = await roomAfterATerm(30);
    const [alone, together] = [[], []];
    for (let round = 0; round < 20; round++) alone.push(await saveAndRun(room.students[0]));

    let seed = 6174;
    const random = () => (seed = (seed * 48271) % (2 ** 31 - 1)) / 2 ** 31;
    function habit(between, action) {
        const moments = [];
        for (let moment = random() * between; moment < seconds * 1000; moment += between) moments.push(moment);
        return moments.map((moment) => sleep(moment).then(action));
    }
    const work = room.students.flatMap((student) => [
        ...habit(BETWEEN.runs, async () => together.push(await saveAndRun(student))),
        ...habit(BETWEEN.checks, async () => assert((await student.ask("check", { task: "game9" })).isPass)),
        ...habit(BETWEEN.looks, () => student.ask("state")),
    ]);
    await Promise.all([...work, ...habit(BETWEEN.looks, () => room.teacher.ask("overview"))]);
    await room.stop();
    report("room/alone", percentile(together, 0.95), percentile(alone, 0.95), "ms");
}

/** The server's peak, in MB, once everyone at once has opened their project, saved and compiled. */
async function memoryWith(size) {
    const room = await roomAfterATerm(size);
    const work = room.students.map(async (student) => {
        await student.ask("state");
        await student.edit(MAIN, (text) => `${text}// One more line.\n`);
        await student.ask("problems", { file: MAIN });
    });
    await Promise.all(work);
    await room.teacher.ask("overview");
    const [, peak] = fs.readFileSync(`/proc/${room.pid}/status`, "utf8").match(/^VmHWM:\s+(\d+) kB$/m);
    await room.stop();
    return peak / 1000;
}

const alone = await serve(["--project", "mine"]);
const term = path.join(alone.folder, "mine");
console.error(`A term's work took ${((await timed(() => workForATerm(Client.alone(alone.address)))) / 1000).toFixed(0)} s.`);
await saveAfterATerm();
await roomBesideAlone(Number(process.argv[2]));
report("memory-300/memory-30", await memoryWith(300), await memoryWith(30), "MB");
await saveToPicture(alone);
await alone.stop();
