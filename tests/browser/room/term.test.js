// A term of three weeks in a room, from the first roster to the gradebook.

import assert from "node:assert/strict";
import test from "node:test";
import { eventually } from "../workbench/page.js";
import { Student, Teacher, school, solved } from "./school.js";
import { fromNow } from "./server.js";

const [GRID, SNAKE, OVERLAY, OFFSETS, CARD] = ["step1a_grid", "step1b_snake", "step2a_overlay", "step2b_offsets", "step3a_any_card"];
const HOUR = 3600;

/** Moodle's worksheet, which numbers the class afresh for each assignment. */
function worksheet(names) {
    const row = (name, place) => `Participant ${place + 1},${name},${name.split(" ")[0].toLowerCase()}@example.org,,100.00`;
    return ["Identifier,Full name,Email address,Grade,Maximum grade", ...names.map(row)].join("\n");
}

/** Each keeps the link that they were given first. Ed never opens his. */
const links = {};
let teacher;

async function week1(t) {
    school.write("worksheet1.csv", worksheet(["Ann Lee", "Bo Chan", "Cy Diaz", "Ed Fox"]));
    await school.open("--roster", "worksheet1.csv", "--only", `${GRID},${SNAKE}`, "--due", fromNow(HOUR).replace("T", " "));
    teacher = await Teacher.arrives(t);
    for (const name of ["Ann", "Bo", "Cy"]) links[name] = await teacher.linkOf(`${name} `);

    // Ann never checks one answer. She wrecks the other after it has passed, and closes the browser.
    await Student.sitsDown(t, links.Ann, async (ann) => {
        await ann.bar.getByText("Week 1: due").waitFor();
        await ann.save(SNAKE, solved(SNAKE));
        await ann.pass(GRID);
        await ann.save(GRID, "x");
    });
    await Student.sitsDown(t, links.Bo, (bo) => bo.pass(GRID));
    await Student.sitsDown(t, links.Cy, (cy) => cy.pass(GRID));
    await teacher.comment("Bo Chan", `exercises/${GRID}.rs`, "pub fn", "Why does this work for the last row?");
    await teacher.makeException(1, "More time: Cy Diaz");
    await teacher.answer({ "Their own deadline": fromNow(HOUR) }, "Save");
    await teacher.endWeek(1);

    await Student.sitsDown(t, links.Bo, async (bo) => {
        await bo.bar.getByRole("button", { name: "1 new comment" }).waitFor();
        await bo.turnTo(GRID);
        const line = solved(GRID).split("\n").findIndex((text) => text.includes("pub fn")) + 1;
        await bo.sees(`Line ${line} Why does this work for the last row?`);
        await bo.pass(SNAKE);
        await bo.hasListed(SNAKE, /late/);
    });
    await Student.sitsDown(t, links.Cy, async (cy) => {
        await cy.pass(SNAKE);
        await cy.hasListed(SNAKE, /^✓(?!.*late)/);
    });

    await teacher.turnToMarks(1);
    await teacher.press("Adjust: Bo Chan");
    const snake = teacher.page.getByRole("dialog").getByRole("group").nth(1);
    await snake.getByLabel("Points").fill("0.5");
    await snake.getByLabel("Comment").fill("Half, as it was late.");
    await teacher.answer({}, "Save");
    await teacher.press("Release to the students");
    await teacher.page.getByText("Each student sees their own marks").waitFor();
    await teacher.downloadMarks(1);
    assert.deepEqual(school.column("week1.csv", "points"), { "Ann Lee": "2", "Bo Chan": "1.5", "Cy Diaz": "2", "Ed Fox": "" });
}

async function week2(t) {
    school.write("worksheet2.csv", worksheet(["Di Ito", "Ed Fox", "Ann Lee", "Bo Chan", "Cy Diaz"]));
    await school.open("--roster", "worksheet2.csv", "--only", `${OVERLAY},${OFFSETS}`);
    await teacher.page.reload();
    links.Di = await teacher.linkOf("Di Ito");

    await Student.sitsDown(t, links.Ann, async (ann) => {
        await ann.turnTo(GRID);
        await eventually(() => ann.code(), "x");
        const version = await ann.openVersion(`Checked ${GRID}: pass`);
        await version.getByRole("button", { name: "Bring back this file" }).click();
        await eventually(() => ann.code(), solved(GRID));
        for (const id of [OVERLAY, OFFSETS]) await ann.pass(id);
    });

    // The test is printed while Bo's name is still wrong.
    school.run("print quiz --only 1 --roster room --csv test1.csv");
    await teacher.view("Students");
    await teacher.press("Edit Bo Chan");
    await teacher.answer({ Name: "Bo Chen" }, "Save");
    await Student.sitsDown(t, links.Bo, async (bo) => {
        await bo.bar.getByText("Bo Chen").waitFor();
        await bo.seesOfWeek(1, /Half, as it was late.*Your mark: 1.5 of 2/s);
        for (const id of [OVERLAY, OFFSETS]) await bo.pass(id);
    });
    await Student.sitsDown(t, links.Cy, (cy) => cy.pass(OVERLAY));
    await Student.sitsDown(t, links.Di, async (di) => {
        await di.seesOfWeek(1, /excused/);
        await di.pass(OFFSETS);
    });

    const points = { "Ann Lee": 6, "Bo Chan": 4, "Cy Diaz": "EX", "Di Ito": 8, "Ed Fox": 2 };
    school.write("test1.csv", school.read("test1.csv").replace(/^(\d,([^,]+),\d),,8,/gm, (_, start, name) => `${start},${points[name]},8,`));
}

async function week3(t) {
    await teacher.view("Weeks");
    await teacher.press("Begin week 3");
    await teacher.answer({ [CARD]: true, Deadline: fromNow(HOUR) }, "Begin");
    for (const name of ["Ann", "Di"]) await Student.sitsDown(t, links[name], (student) => student.pass(CARD));
    await teacher.endWeek(3);

    // Both are late, and only Bo is forgiven, for this week alone.
    for (const name of ["Bo", "Cy"]) await Student.sitsDown(t, links[name], (student) => student.pass(CARD));
    await teacher.makeException(3, "Accept late work: Bo Chen");
    await teacher.page.getByText("Late work accepted, up to").waitFor();
    await Student.sitsDown(t, links.Bo, (bo) => bo.hasListed(CARD, /^✓(?!.*late)/).then(() => bo.hasListed(SNAKE, /late/)));
}

async function grades() {
    for (const week of [2, 3]) await teacher.downloadMarks(week);
    await school.kill();
    for (const week of [1, 2, 3]) school.run(`class grade room --week ${week} --csv week${week}-again.csv`);
    school.write("term-worksheet.csv", worksheet(["Cy Diaz", "Bo Chen", "Ed Fox", "Di Ito", "Ann Lee"]));
    const expected = {
        "Ann Lee": 40 * ((2 + 2 + 1) / 5) + 60 * (6 / 8), // 85
        "Bo Chen": 40 * ((1.5 + 2 + 1) / 5) + 60 * (4 / 8), // 66
        "Cy Diaz": 100 * ((2 + 1 + 0) / 5), // 60, as the test is excused
        "Di Ito": 40 * ((1 + 1) / 3) + 60 * (8 / 8), // 86.67, as week 1 is
        "Ed Fox": 40 * 0 + 60 * (2 / 8), // 15
    };
    const rounded = (grades) => Object.fromEntries(Object.entries(grades).map(([name, it]) => [name, Number(it).toFixed(2)]));

    // The page's week 1 has no Di, and Bo's old name. The command's is marked after the term.
    for (const ending of [".csv", "-again.csv"]) {
        const sheets = `week1${ending} week2${ending} week3${ending} test1.csv`;
        const printed = school.run(`class term ${sheets} --weights week=40,test=60 --csv term.csv --gradebook term-worksheet.csv`);
        assert.deepEqual(rounded(school.column("term.csv", "percent")), rounded(expected), printed);
        assert.deepEqual(school.column("term-worksheet-filled.csv", "Grade", "Full name"), rounded(expected));
        assert.match(printed, /Ed Fox.*nothing was handed in for week1.* and week3.*, which counts as 0/);
    }
}

test("a term of three weeks ends with the right grade for everyone", async (t) => {
    await week1(t);
    await week2(t);
    await week3(t);
    await grades();
});
