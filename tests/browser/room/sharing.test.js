// A computer that students take turns at, and a teacher who looks in.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { PHONE } from "../site.js";
import { WorkbenchPage, eventually } from "../workbench/page.js";
import { openRoom } from "./server.js";
import { barOf, join, newBrowser } from "./visiting.js";

const room = await openRoom(["Ann Lee", "Bob Roy", "Cy Day", "Di Fox"], "--only", "game1");
const [ann, bob, cy, di] = room.students;
after(room.stop);

const gameOf = async (student) => (await student.ask("file?path=src/main.rs")).text;
const leave = (page) => barOf(page).getByRole("button", { name: "Leave" }).click();
const isTurnedAway = (page) => page.getByText("This room needs your own link").waitFor();

test("every kind of page says whose it is, and has Leave", async (t) => {
    const [wide, phone] = await Promise.all([{}, PHONE].map(async (screen) => (await newBrowser(t, screen)).newPage()));
    const visits = [
        ...["step1.html", "lesson1.html"].map((name) => [wide, ann.link, name, "Ann Lee"]),
        [phone, ann.link, "step1.html", "Ann Lee"],
        ...["", "book/lesson1.html"].map((name) => [wide, room.address, name, "The teacher"]),
    ];
    for (const [page, link, name, whose] of visits) {
        await join(page, link, name);
        await barOf(page).getByText(whose).waitFor();
        await leave(page);
        await isTurnedAway(page);
        assert.deepEqual((await page.context().cookies()).map(({ value }) => value), ["nobody"], name);
    }
    await join(wide, ann.link, "no-such-page.html");
    await wide.getByRole("heading", { name: "Ann Lee" }).waitFor();
    await wide.getByRole("button", { name: "Leave" }).click();
    await isTurnedAway(wide);
});

test("the next student reaches the last one's work neither by Back nor in another tab", async (t) => {
    const computer = await newBrowser(t);
    const [page, forgotten] = [await computer.newPage(), await computer.newPage()];
    await (await join(forgotten, ann.link, "step1.html")).code();
    const anns = await join(page, ann.link, "step1.html");
    await anns.write("// Ann's");
    await eventually(() => gameOf(ann), "// Ann's");

    await join(page, bob.link);
    await barOf(page).getByText("Bob Roy").waitFor();
    await isTurnedAway(forgotten);
    await new WorkbenchPage(page).code();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /Ann's/, "her undo has stayed");
    await page.goBack();
    await isTurnedAway(page);

    await page.getByLabel("type the code").fill(` ${cy.link.split("/").at(-1).toUpperCase()} `);
    await page.getByRole("button", { name: "Join" }).click();
    await barOf(page).getByText("Cy Day").waitFor();
    await leave(page);
    await page.getByLabel("type the code").waitFor();
    await page.goBack();
    assert.equal(await page.getByLabel("type the code").inputValue(), "");
});

test("Leave says what it cannot save, which the next student does not see and its owner gets back", async (t) => {
    const computer = await newBrowser(t);
    const page = await computer.newPage();
    const bench = await join(page, ann.link, "step1.html");
    await bench.code();
    await computer.route("**/api/file", (route) => route.abort());
    await bench.write("// unsent");
    await leave(page);
    await page.getByRole("dialog").getByText("src/main.rs have not been saved").waitFor();
    await page.getByRole("button", { name: "Leave anyway" }).click();
    await isTurnedAway(page);
    await computer.unrouteAll();

    await join(page, bob.link, "step1.html");
    assert.equal(await bench.code(), await gameOf(bob));
    assert.notEqual(await gameOf(ann), "// unsent");

    // Slides have no workbench, so here it is Leave that sends it.
    await page.setViewportSize(PHONE.viewport);
    await join(page, ann.link, "lesson1.html");
    await leave(page);
    await isTurnedAway(page);
    assert.equal(await gameOf(ann), "// unsent");
});

test("Leave needs no network, and work that no storage holds waits out of sight", async (t) => {
    const computer = await newBrowser(t);
    // It has room for the link's token, and for no more.
    await computer.addInitScript(() => {
        if (!location.pathname.startsWith("/join/")) Storage.prototype.setItem = () => Storage.refuse();
    });
    const page = await computer.newPage();
    const bench = await join(page, bob.link, "step1.html");
    await bench.code();
    await computer.setOffline(true);
    await bench.write("// only here");
    await leave(page);
    await page.getByRole("dialog").getByText("cannot keep them either").waitFor();
    await page.getByRole("button", { name: "Leave anyway" }).click();
    await eventually(() => page.locator("body").innerText(), /^This page is closed[^\n]*$/);

    await computer.setOffline(false);
    const other = await computer.newPage();
    await other.goto(page.url());
    await isTurnedAway(other);
    await join(other, bob.link);
    await eventually(() => gameOf(bob), "// only here");
});

test("a teacher who opens a student's link is told so, changes nothing, and stays signed in", async (t) => {
    const computer = await newBrowser(t);
    const [own, page] = [await computer.newPage(), await computer.newPage()];
    const rowOfDi = async () => (await room.teacher.ask("overview")).students[3];
    const before = [await rowOfDi(), await gameOf(di)];
    await join(own, room.address);
    await join(page, di.link, "step1.html");
    await barOf(page).getByText("The teacher, looking in on Di Fox").waitFor();

    const bench = new WorkbenchPage(page);
    await bench.canvas.waitFor();
    for (const editor of ["plain", "full"]) {
        await bench.append("typed\n");
        await bench.ask(({ pane }) => pane.editor.replace({ start: 0, end: 2 }, "replaced"));
        await eventually(() => bench.code(), before[1]);
        await bench.fromMenu(`Use the ${editor} editor`);
    }
    await bench.press("Check");
    await bench.sees("Only the student can do that");
    await page.locator('.questions .choices > [value="0"]').first().click();
    assert.deepEqual([await rowOfDi(), await gameOf(di)], before);
    assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), RegExp(`(draft|answer) ${before[0].id}`));

    await own.reload();
    await own.getByRole("button", { name: "Di Fox" }).waitFor();
});
