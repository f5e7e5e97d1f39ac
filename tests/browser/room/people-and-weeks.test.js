// The teacher's views of their students and their weeks.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { PHONE } from "../site.js";
import { Client, openRoom } from "./server.js";
import { join, newBrowser } from "./visiting.js";

const room = await openRoom(["Ann Le", "Bob Roy"], "--only", "game1");
const [ann, bob] = room.students;
after(room.stop);

/** The teacher's page, in a zone far from the room's. Any error in it fails the test. */
async function visit(t, view) {
    const context = await newBrowser(t, { timezoneId: "Pacific/Chatham" });
    const page = await context.newPage();
    page.on("dialog", (question) => question.accept());
    await join(page, room.address);
    await page.getByRole("link", { name: view }).click();
    return { page, press: (name) => page.getByRole("button", { name, exact: true }).click() };
}

test("the teacher corrects a name, adds a student, mails the links, and removes and puts back", async (t) => {
    const { page, press } = await visit(t, "Students");
    await press("Edit Ann Le");
    await page.getByLabel("Name", { exact: true }).fill("Ann Lee");
    await page.keyboard.press("Enter");
    await page.locator('[aria-label="Edit Ann Lee"]:focus').waitFor();
    assert.equal((await ann.ask("state")).name, "Ann Lee");

    await press("Add a student");
    await page.getByLabel("Name", { exact: true }).fill("Bob Roy");
    await press("Add");
    await page.getByRole("dialog").getByText("in the class already").waitFor();
    await page.getByLabel("Email address").fill("bob2@example.org");
    await press("Add");
    await page.getByRole("heading", { name: "Bob Roy (bob2@example.org)" }).waitFor();

    const [sheet] = await Promise.all([page.waitForEvent("download"), press("Download the links")]);
    const [name, email, link] = fs.readFileSync(await sheet.path(), "utf8").trim().split("\r\n").at(-1).split(",");
    assert.deepEqual([name, email], ["Bob Roy", "bob2@example.org"]);
    assert.equal((await (await Client.joining(link)).ask("state")).name, "Bob Roy (bob2@example.org)");

    await press("Remove Bob Roy");
    await page.getByText("Bob Roy has left.").waitFor();
    await assert.rejects(bob.ask("state"));
    await press("Put back Bob Roy");
    await page.getByText("Bob Roy is back").waitFor();
    assert.equal((await bob.ask("state")).name, "Bob Roy");
});

test("a damaged project's slip says what is wrong, and mends it", async (t) => {
    fs.writeFileSync(path.join(room.folder, "room/bob-roy/class.toml"), "?");
    const { page, press } = await visit(t, "Students");
    await page.getByRole("article").first().getByText("class.toml is missing or damaged").waitFor();
    await press("Mend: Bob Roy");
    await page.getByText("Bob Roy can come in again.").waitFor();
    assert.equal((await bob.ask("state")).tasks.length, 1);
});

test("the teacher begins a week and makes exceptions, and a tab that was left open undoes none of it", async (t) => {
    const old = await visit(t, "Weeks");
    await old.press("Change week 1");

    const { page, press } = await visit(t, "Weeks");
    await press("Begin week 2");
    await page.getByLabel("Deadline, if any").fill("2097-01-15T16:00");
    await press("Begin");
    await page.getByRole("dialog").getByText("Choose at least one task.").waitFor();
    await page.getByLabel("game2").check();
    await press("Begin");
    const week = page.getByRole("article", { name: "Week 2" });
    await week.getByText(/Due by Tue 2097-01-15 16:00 \S+\./).waitFor();

    await old.press("Save");
    await old.page.getByRole("dialog").getByText("The weeks have changed").waitFor();
    const { tasks } = await ann.ask("state");
    assert.deepEqual(tasks.map(({ id, isThisWeek }) => [id, isThisWeek]), [["game1", false], ["game2", true]]);

    await week.getByText("More time, excuses and late work").click();
    await press("More time: Ann Lee");
    await page.getByLabel("Their own deadline").fill("2097-01-18T09:30");
    await press("Save");
    await week.getByText("Has until Fri 2097-01-18 09:30").waitFor();
    await press("Excuse: Bob Roy");
    await week.locator('[aria-label="Count it: Bob Roy"]:focus').waitFor();
    await week.getByText("2 students").waitFor();
});

test("on a phone, a deadline's field is no wider than its dialog's text", async (t) => {
    await room.setWeek(1, ["game1"], { due: "2097-01-08T16:00:30" });
    const { page, press } = await visit(t, "Weeks");
    await page.setViewportSize(PHONE.viewport);
    await press("Change week 1");
    const field = await page.getByLabel("Deadline, if any").boundingBox();
    const heading = await page.getByRole("dialog").getByRole("heading").boundingBox();
    assert(field.width <= heading.width, `${field.width} px in ${heading.width}`);
});
