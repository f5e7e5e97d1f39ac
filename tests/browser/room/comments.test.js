// The teacher answers: comments, a timeline, and what a student is told of their weeks.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { follow } from "../../../tools/book/pages/workbench/room/following.js";
import { eventually } from "../workbench/page.js";
import { fromNow, openRoom } from "./server.js";
import { barOf, join, newBrowser } from "./visiting.js";

const MAIN = "src/main.rs";
const MARKUP = "<img src=x onerror=alert(1)> Why 1?";
const room = await openRoom(["Ann Lee", "Bob Roy", "Cy Day"], "--only", "game1");
const [ann, bob, cy] = room.students;
after(room.stop);

const newPage = async (t) => (await newBrowser(t)).newPage();

async function openDialog(page, name) {
    await page.getByRole("button", { name }).first().click();
    return page.getByRole("dialog", { name });
}

test("a line is followed when it moves, and is never taken for its like", () => {
    const lines = (letters) => [...letters].join("\n");
    for (const [before, line, after, expected] of [
        ["abc", 2, "xyabc", 4],
        ["abc", 2, "ac", null],
        ["abcde", 1, "bcdea", 5],
        ["a}b}c", 4, "xa}b}c", 5],
        ["a}b}c", 2, "b}c", null],
        ["a}b}c", 4, "b}c", 2],
        ["abc", 2, "xbybz", null],
    ]) {
        assert.equal(follow(lines(before), line, lines(after)), expected, `${before} to ${after}`);
    }
    assert.equal(follow("a\nx=1;", 2, "\na\n    x = 1;"), 3);
});

test("a comment reaches its line in either editor, follows it, outlasts it, and can be taken back", async (t) => {
    await ann.edit(MAIN, () => "fn main() {\n    let x = 1;\n}\n");
    const [teacher, student] = [await newPage(t), await newPage(t)];
    const bench = await join(student, ann.link, "step1.html");
    await join(teacher, room.address);
    const dialog = await openDialog(teacher, "Ann Lee");
    await dialog.locator("#code").getByText("let x = 1;").click();
    await teacher.keyboard.type(MARKUP);
    // The student goes on, and the comment is still on the line that the teacher saw.
    await bench.keys("Control+Home", "Enter");
    await bench.isSaved();
    await dialog.getByRole("button", { name: "Send the comment" }).click();
    await dialog.getByRole("note").getByText("have not opened it").waitFor();

    const margin = bench.bench.locator(".margin li");
    await eventually(() => margin.allTextContents(), [`Line 3 ${MARKUP}`]);
    await bench.bench.locator(".commented").waitFor();
    await barOf(student).getByRole("button", { name: "1 new comment" }).click();
    await student.getByRole("button", { name: "Show the line" }).click();
    await eventually(() => bench.ask(({ pane }) => pane.editor.selection.start), "\nfn main() {\n".length);
    await barOf(student).getByRole("button", { name: "Comments", exact: true }).waitFor();

    await bench.fromMenu("Use the plain editor");
    await bench.keys("Control+Home", "Enter");
    await eventually(() => margin.allTextContents(), [`Line 4 ${MARKUP}`]);
    assert.match(await bench.ask(({ pane }) => pane.editor.area.style.background), /3lh/);
    await bench.keys("Control+a", "x");
    await eventually(() => margin.allTextContents(), [`On a line that was “let x = 1;”: ${MARKUP}`]);
    await bench.isSaved();

    await dialog.getByRole("button", { name: "Refresh and play" }).click();
    await dialog.getByRole("note").getByText("They have opened it").waitFor();
    await dialog.getByRole("note").getByText("let x = 1;").waitFor();
    for (const page of [teacher, student]) assert.equal(await page.locator("img[src=x]").count(), 0);
    await dialog.getByRole("button", { name: "Take back" }).click();
    await margin.waitFor({ state: "detached" });
});

test("a timeline has a paste and the deadline, and opens an old version", async (t) => {
    await room.setWeek(1, ["game1"], { due: fromNow(3600) });
    await bob.edit(MAIN, (text) => text + "// pasted\n".repeat(42));
    await bob.edit(MAIN, () => "// Bob's");
    const page = await newPage(t);
    await join(page, room.address);
    const dialog = await openDialog(page, "Bob Roy");
    await dialog.getByText("Their deadline for week 1").waitFor();
    await dialog.getByText(/42 lines .* one save/).click();
    await dialog.getByRole("button", { name: "Open this version" }).click();
    await eventually(() => dialog.locator("#code").getByText("// pasted").count(), 42);
    await dialog.getByRole("button", { name: "Back to the present" }).click();
    await eventually(() => dialog.locator("#code").textContent(), "// Bob's");
});

test("a reply that comes late never shows under another's name", async (t) => {
    await ann.edit(MAIN, () => 'fn main() { println!("by Ann") }');
    await bob.edit(MAIN, () => 'fn main() { println!("by Bob") }');
    const page = await newPage(t);
    await join(page, room.address);
    for (const slow of ["code", "history", "build"]) {
        let route;
        await page.route(`**/api/${slow}*`, (held) => (route = held), { times: 1 });
        await openDialog(page, "Ann Lee");
        await eventually(() => Boolean(route), true);
        await page.keyboard.press("Escape");
        const dialog = await openDialog(page, "Bob Roy");
        await dialog.locator("#printed").getByText("by Bob").waitFor();
        await dialog.locator(".timeline summary").first().waitFor();
        const before = await dialog.innerText();
        await route.continue();
        await (await route.request().response()).finished();
        await page.evaluate(() => fetch("api/overview"));
        assert.equal(await dialog.innerText(), before, slow);
        await page.keyboard.press("Escape");
    }
});

test("a student sees their own deadline, and their marks only once they are released", async (t) => {
    await room.setWeek(1, ["game1"], { due: fromNow(-60) });
    const page = await newPage(t);
    await join(page, bob.link, "lesson1.html");
    await barOf(page).getByRole("button", { name: /Week 1: was due .*\d\d:\d\d.* \S+/ }).click();
    const week = page.getByRole("region", { name: "Week 1" });
    assert.match(await week.innerText(), /the work is late.*game1/s);
    assert.doesNotMatch(await week.innerText(), /Your mark/);
    await page.keyboard.press("Escape");

    const changes = [{ task: "game1", points: "0.5", comment: MARKUP }];
    await room.teacher.ask("marks/adjust", { week: 1, student: (await bob.ask("state")).owner, changes });
    await room.teacher.ask("marks/release", { week: 1, isReleased: true });
    await barOf(page).getByRole("button", { name: "Week 1: marked" }).click();
    await week.locator(".remark", { hasText: "Your teacher gave 0.5" }).getByText(MARKUP).waitFor();
    await week.getByText("Your mark: 0.5 of 1.").waitFor();
    assert(!JSON.stringify((await ann.ask("room")).marks).includes("Why 1?"));

    // What was only handed out fails when it is judged, but is no wrong answer of Cy's.
    assert.equal((await cy.ask("check", { task: "game1" })).status, "wrong answer");
    const absent = await newPage(t);
    await join(absent, cy.link, "lesson1.html");
    await barOf(absent).getByRole("button", { name: "Week 1: marked" }).click();
    await absent.getByText("Nothing was handed in, which counts as 0 in the term.").waitFor();
    assert.deepEqual(await absent.getByRole("region", { name: "Week 1" }).getByRole("cell").allTextContents(), ["not started"]);

    await page.keyboard.press("Escape");
    await room.setWeek(1, ["game1"], { due: fromNow(3600) });
    await barOf(page).getByRole("button", { name: /Week 1: due / }).waitFor();
});
