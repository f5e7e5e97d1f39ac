// The teacher's Marks view, beside `class grade` on the same room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { built } from "../tool.js";
import { openRoom } from "./server.js";
import { join, newBrowser } from "./visiting.js";

const [DIGITS, TWINS] = ["step4a_digits", "step4c_twins"];
const MARKUP = "<img src=x onerror=alert(1)>";
const command = built("--bin", "set-by-step");
const room = await openRoom(["name,email", "Ann Lee,ann@x.example", `Bob ${MARKUP},bob@x.example`, "Cy Day,cy@x.example"], "--only", `${DIGITS},${TWINS}`);
const [ann, bob] = room.students;
after(room.stop);

const run = (...words) => execFileSync(command, ["class", ...words], { cwd: room.folder, stdio: "pipe" });
const read = (name) => fs.readFileSync(path.join(room.folder, name), "utf8");
run("new", "solved", "--solutions", "--only", `${DIGITS},${TWINS}`);
for (const [student, id] of [[ann, DIGITS], [ann, TWINS], [bob, TWINS]]) await student.edit(`exercises/${id}.rs`, () => read(`solved/exercises/${id}.rs`));
await bob.edit(`exercises/${DIGITS}.rs`, () => "x");

async function openMarks(t) {
    const context = await newBrowser(t, { viewport: { width: 1366, height: 768 } });
    const page = await context.newPage();
    await join(page, room.address);
    await page.getByRole("link", { name: "Marks" }).click();
    return page;
}

const press = (page, name) => page.getByRole("button", { name }).click();
const totals = (page) => page.locator("#marks tbody td:nth-child(2) b").allTextContents();
const released = async (student) => (await student.ask("room")).marks;

async function downloaded(page, click) {
    const [download] = await Promise.all([page.waitForEvent("download"), click()]);
    return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8") };
}

test("what is weighed and adjusted on the page is in its sheet, and in the command's", async (t) => {
    const page = await openMarks(t);
    await press(page, "What tasks are worth");
    assert.deepEqual(await totals(page), ["2", "1", "–"]);
    await page.getByRole("textbox").first().fill("3");
    await press(page, "Save");
    await page.getByRole("columnheader", { name: "Total of 4" }).waitFor();

    await press(page, "Adjust: Bob");
    const digits = page.getByRole("group", { name: "earned 0 of 3" });
    await digits.getByLabel("Points").fill("5");
    await digits.getByLabel("Comment").fill(`A typo ${MARKUP}`);
    await press(page, "Save");
    await page.getByRole("alert").getByText("Give a number from 0 to 3").waitFor();
    await digits.getByLabel("Points").fill("1,5");
    await page.keyboard.press("Enter");
    await page.getByRole("cell", { name: `A typo ${MARKUP}` }).waitFor();
    assert.deepEqual(await totals(page), ["4", "2.5", "–"]);
    assert.match(await page.locator(":focus").textContent(), /^Bob/);

    run("grade", "room", "--csv", "marks.csv");
    assert.deepEqual(await downloaded(page, () => press(page, "Download the marks")), { name: "week1.csv", text: read("marks.csv") });
    const feedback = await downloaded(page, () => press(page, "Download the feedback"));
    assert.match(feedback.text, /ann-lee-[\w-]*feedback\.html/);
});

test("a student sees their own marks as they were released, until they are taken back", async (t) => {
    const page = await openMarks(t);
    assert.deepEqual(await released(ann), []);
    await press(page, "Release to the students");
    await page.getByRole("button", { name: "Take back" }).waitFor();
    const [own] = await released(ann);
    assert.deepEqual(Object.keys(own).sort(), ["absent", "adjustment", "excused", "points", "points_possible", "tasks", "week"]);
    assert.deepEqual(own.tasks.map(({ status }) => status), ["pass", "pass"]);

    await press(page, "Adjust: Ann Lee");
    await page.getByRole("group", { name: "The total" }).getByLabel("Points").fill("1");
    await press(page, "Save");
    await page.getByText("the students still see the old ones").waitFor();
    assert.deepEqual(await released(ann), [own]);
    await press(page, "Release again");
    await page.getByText("Each student sees their own").waitFor();
    assert.equal((await released(ann))[0].points, 1);
    await press(page, "Take back");
    await page.getByText("The students do not see").waitFor();
    assert.deepEqual(await released(ann), []);
});

test("a worksheet is filled in as the command fills it, and with one week only", async (t) => {
    const rows = ["7,Cy Day,cy", "8,Ann Lee,ann", "9,Robert,bob"].map((who) => `Participant ${who}@x.example,,8.00,\n`);
    const worksheet = path.join(room.folder, "Grades.csv");
    fs.writeFileSync(worksheet, `Identifier,Full name,Email address,Grade,Maximum grade,Feedback comments\n${rows.join("")}`);
    await room.setWeek(2, ["game1"]);
    const page = await openMarks(t);
    async function fillIn(week, file) {
        await page.getByRole("region", { name: "The marks of week" }).waitFor();
        await page.getByRole("combobox", { name: "Week" }).selectOption(week);
        await press(page, "Fill in a gradebook");
        await page.getByLabel("grading worksheet").setInputFiles(file);
        await page.getByRole("button", { name: "Fill in", exact: true }).click();
    }
    await fillIn("1", path.join(room.folder, "roster.txt"));
    await page.getByRole("alert").getByText("Cannot fill in roster.txt: it is neither").waitFor();
    await press(page, "Cancel");

    await fillIn("1", worksheet);
    const filled = await downloaded(page, () => page.getByRole("link", { name: "gradebook-week1.csv" }).click());
    const feedback = await downloaded(page, () => page.getByRole("link", { name: "return-week1.zip" }).click());
    run("grade", "room", "--week", "1", "--gradebook", "Grades.csv");
    assert.equal(filled.text, read("Grades-filled.csv"));
    assert.match(filled.text, /cy@x.example,,8.00,\n.*ann@x.example,\d\.00,8.00,/);
    assert.match(feedback.text, /Ann Lee_8_assignsubmission_file/);

    await fillIn("2", worksheet);
    await page.getByRole("alert").getByText("Grades.csv is week 1's, and these are the marks of week 2").waitFor();
});
