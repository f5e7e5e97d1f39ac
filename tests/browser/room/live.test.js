// What the teacher's page says of a class at work: who is stuck, the wall, and the questions.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startTool } from "../tool.js";
import { Client, fromNow, openRoom, serve } from "./server.js";
import { join, newBrowser } from "./visiting.js";

const MAIN = "src/main.rs";
const ROSTER = ["name,email,id", "Ann Lee,ann@school.example,20417", ",bob@school.example,", "Cy Day,cy@school.example,"];
const room = await serve(["--room", "room", "--roster", "roster.txt", "--only", "game4"], ROSTER);
const teacher = await Client.joining(room.address);
const { links } = await teacher.ask("links");
const [ann, bob, cy] = await Promise.all(links.map((link) => Client.joining(new URL(link.path, room.address))));
after(room.stop);

/** A browser of one's own. Any error in its pages fails the test. */
async function newComputer(t) {
    const context = await newBrowser(t, { viewport: { width: 1366, height: 768 } });
    return context.newPage();
}

async function openChapter(page, student) {
    await join(page, student.link, "step1.html");
}

async function openView(t, name) {
    const page = await newComputer(t);
    await join(page, room.address);
    await page.getByRole("link", { name }).click();
    return page;
}

/** Waits until the page has offered the wall a picture of the program that starts in `file`. */
function pictureOf(page, file) {
    return page.waitForResponse((it) => it.url().endsWith(`picture?${new URLSearchParams({ file })}`));
}

test("an answer that is given offline is counted once, for whoever gave it", async (t) => {
    const shared = await newComputer(t);
    const asked = shared.locator('.question[data-id="which-way-is-down"]');
    const counts = async () => (await teacher.ask("overview")).questions.map((question) => question.counts);

    // Ann's connection is lost as soon as the chapter has come. She changes her mind, and leaves.
    await shared.route("**/api/**", (route) => route.abort());
    await openChapter(shared, ann);
    await asked.locator('[value="2"]').click();
    await shared.getByRole("button", { name: "Clear these answers" }).first().click();
    await asked.locator('[value="0"]').click();
    await shared.goto("about:blank");
    await shared.unrouteAll();

    // Cy sees nothing of hers. His connection comes back while he is still there.
    await openChapter(shared, cy);
    assert.equal(await asked.locator('[aria-pressed="true"]').count(), 0);
    await shared.route("**/api/answers", (route) => route.abort(), { times: 1 });
    await Promise.all([shared.waitForResponse("**/api/answers"), asked.locator('[value="0"]').click()]);
    assert.deepEqual(await counts(), [[1, 0, 0, 0]]);

    await Promise.all([shared.waitForResponse("**/api/answers"), openChapter(shared, ann)]);
    await ann.ask("answers", { question: "which-way-is-down", choice: 1 });
    await assert.rejects(ann.ask("answers", { question: "which-way-is-down", choice: 99 }), /no such answer/);
    assert.deepEqual(await counts(), [[1, 0, 1, 0]]);

    await t.test("and Questions shows it as the chapter does", async (t) => {
        const page = await openView(t, "Questions");
        const card = page.getByRole("article").filter({ hasText: "1 of 2 right" });
        await card.getByText("Which picture does this draw?").waitFor();
        assert.equal(await page.getByRole("article").count(), 1, "the others' answers are given away");
        assert.equal(await card.locator("pre").textContent(), await asked.locator("pre > code").textContent());
        const pictures = (images) => images.map((image) => image.src);
        const theChapters = await asked.locator("img").evaluateAll(pictures);
        assert.equal(theChapters.length, 4);
        assert.deepEqual(await card.locator("img").evaluateAll(pictures), theChapters);
        const letter = await asked.locator('[value="0"] > b').textContent();
        assert.equal(await card.locator(".right b").textContent(), `${letter}✓`);
    });
});

test("the wall has names only, no scratch copy, and says when a program is the book's", async (t) => {
    const wall = await openView(t, "Wall");
    const student = await newComputer(t);
    const pictureOnTheWall = async () => (await teacher.ask("overview")).students[1].picture;

    await bob.ask("catch-up", { step: 3 });
    await Promise.all([pictureOf(student, MAIN), openChapter(student, bob)]);
    await wall.getByText("The book's program, at 3").waitFor();
    await student.goto("about:blank");

    // A file that no longer compiles is not what drew the picture.
    const png = await teacher.send("GET", `picture?student=${links[1].id}`);
    await bob.edit(MAIN, (text) => `${text}x`);
    await bob.send("POST", "build", { file: MAIN });
    await bob.send("PUT", `picture?file=${MAIN}`, png);
    const before = await pictureOnTheWall();
    assert.equal(before.checkpoint, "3");

    const scratch = "scratch/2/src/main.rs";
    await bob.ask("scratch", { checkpoint: "2" });
    await bob.send("POST", "build", { file: scratch });
    await bob.send("PUT", `picture?file=${scratch}`, png);
    assert.deepEqual(await pictureOnTheWall(), before);

    await bob.edit(MAIN, (text) => `${text.slice(0, -1)}const MINE: u8 = 1;\n`);
    for (const one of [ann, bob, cy]) {
        await one.send("POST", "build", { file: MAIN });
        await one.send("PUT", `picture?file=${MAIN}`, png);
    }
    await wall.getByText("The book's program").waitFor({ state: "detached" });
    await wall.locator("figcaption").getByText("Cy Day").waitFor();
    assert.deepEqual(await wall.locator("figcaption").allTextContents(), ["Ann Lee", "2", "Cy Day"]);
    assert.doesNotMatch(await wall.locator("body").innerText(), /@|20417/);
});

test("a reopened room knows who has worked, and who has had one compile error for ten minutes", async (t) => {
    const first = await serve(["--room", "room", "--roster", "roster.txt", "--only", "game1"], ["Di Fox", "Ed Gray", "Flo Hart"]);
    t.after(first.stop);
    const owner = await Client.joining(first.address);
    const slips = (await owner.ask("links")).links;
    const [di, ed] = await Promise.all(slips.map((link) => Client.joining(new URL(link.path, first.address))));
    await di.edit(MAIN, () => "fn main() { cards }");
    await di.send("POST", "build", { file: MAIN });
    await di.ask("answers", { question: "which-way-is-down", choice: 0 });
    await ed.edit(MAIN, (text) => `${text}\n`);
    // The teacher reads Flo's code, and plays it.
    await owner.ask(`code?student=${slips[2].id}`);
    await owner.send("POST", "build", { student: slips[2].id, file: MAIN });
    process.kill(first.pid, "SIGKILL");
    while (fs.existsSync(`/proc/${first.pid}`)) await sleep(20);

    const note = path.join(first.folder, "room/di-fox/.workbench/progress.json");
    const progress = JSON.parse(fs.readFileSync(note, "utf8"));
    fs.writeFileSync(note, JSON.stringify({ ...progress, active: progress.active - 11 * 60 }));
    const reopened = await startTool(first.folder, ["--room", "room"]);
    t.after(reopened.kill);
    const page = await newComputer(t);
    await join(page, reopened.address);
    await page.locator("#stuck").getByText(/at game1 for 1\d minutes: cannot find value `cards`/).waitFor();
    await page.getByText("2 of 3 students at work").waitFor();
    await page.getByRole("row", { name: "Flo Hart" }).getByText("not yet").waitFor();
});

test("the rows follow the register: a late pass, a damaged project, a new name and a leaver", async (t) => {
    const other = await openRoom(["Di Fox", "Ed Gray", "Flo Hart"], "--only", "step1a");
    t.after(other.stop);
    const [di] = other.students;
    const ids = (await other.teacher.ask("links")).links.map(({ id }) => id);
    const page = await newComputer(t);
    await join(page, other.address);
    const rowOf = (name) => page.getByRole("row", { name });

    await other.setWeek(1, ["step1a_grid"], { due: fromNow(2) });
    await sleep(3100);
    await di.edit("exercises/step1a_grid.rs", (text) => text
        .replace("x = MARGIN", "x = MARGIN + (place % columns) as f32 * (CARD.width + GAP)")
        .replace("y = MARGIN", "y = MARGIN + (place / columns) as f32 * (CARD.height + GAP)"));
    await di.ask("check", { task: "step1a_grid" });
    await rowOf("Di Fox").getByText("0 of 1, and 1 late").waitFor();

    await other.teacher.ask("exception", { week: 1, student: ids[0], isAccepted: true });
    fs.writeFileSync(path.join(other.folder, "room/ed-gray/class.toml"), "<<<<<<<");
    await other.teacher.ask("students", { student: ids[0], name: "Di Foxe" });
    await other.teacher.ask("students/remove", { student: ids[2] });
    await rowOf("Flo Hart").waitFor({ state: "detached" });
    await rowOf("Di Foxe").getByText("1 of 1", { exact: true }).waitFor();
    await page.locator("#faults").getByText(/Ed Gray: Their class.toml is missing or damaged. Mend it/).waitFor();
    assert.deepEqual(await page.locator("#students th").allTextContents(), ["Di Foxe", "Ed Gray"]);
});
