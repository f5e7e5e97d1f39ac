// The teacher's page, in a room whose students have been at work.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { anotherServer } from "../workbench/forwarder.js";
import { openRoom } from "./server.js";
import { join, newBrowser } from "./visiting.js";

const MAIN = "src/main.rs";
const MARKUP = "<img src=x onerror=alert(1)><b id=theirs>";
const room = await openRoom(["Ann Lee", `Bob ${MARKUP}`, "Cy Day"], "--only", "game1");
const [ann, bob, cy] = room.students;
after(room.stop);

/** Follows a private link. Any error in the page fails the test. */
async function visit(t, link) {
    const context = await newBrowser(t);
    const page = await context.newPage();
    await join(page, link);
    return page;
}

test("whatever a student is called, writes or prints stays text, while the teacher plays it", async (t) => {
    await bob.edit(MAIN, () => `compile_error!("${MARKUP}");`);
    await bob.ask("problems", { file: MAIN });
    const page = await visit(t, room.address);
    await page.locator("#mistakes").getByText(MARKUP).waitFor();

    await bob.edit(MAIN, () => `fn main() {\n    println!("${MARKUP}");\n    dbg!(1 + 1);\n    panic!("${MARKUP}");\n}`);
    await page.getByRole("button", { name: "Bob" }).click();
    await page.locator("#printed").getByText("It panicked").waitFor();
    const printed = `${MARKUP}\n[src/main.rs:3:5] 1 + 1 = 2\nIt panicked: ${MARKUP}\n`;
    assert.equal(await page.locator("#printed").textContent(), printed);
    assert((await page.locator("#code").textContent()).includes(MARKUP));
    await page.keyboard.press("Escape");

    await page.getByRole("link", { name: "Students" }).click();
    await page.getByRole("heading", { name: "Cy Day" }).waitFor();
    assert.equal(await page.locator("#theirs, img[src=x]").count(), 0);
});

test("a student's endless loop leaves the teacher's page working, and its key is nowhere in the browser", async (t) => {
    await cy.edit(MAIN, () => "fn main() { loop {} }");
    await room.setWeek(1, ["game1"], { isCatchingUpOpen: true });
    await ann.ask("catch-up", { step: 6 });
    const page = await visit(t, room.address);
    await page.getByRole("button", { name: "Cy Day" }).click();
    await page.locator("#printed").getByText(/loop/).waitFor();
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "Ann Lee" }).click();
    await page.getByRole("dialog").getByRole("application").waitFor();

    const key = room.address.split("/").at(-1);
    assert.match(await page.evaluate(() => document.cookie), /^room-\w+=\w{8}$/);
    const kept = page.url() + JSON.stringify(await page.context().storageState());
    assert(!kept.includes(key) && !kept.includes(key.replaceAll("-", "")));
});

test("what the browser sends to another port of the machine does not open the teacher's routes", async (t) => {
    const page = await visit(t, room.address);
    const home = new URL(page.url());
    const other = await anotherServer(t, (request, response) => response.end(request.headers.cookie));
    const cookie = await (await page.goto(new URL(home.pathname, other).href)).text();
    assert.match(cookie, /^key=/);
    assert.equal((await fetch(new URL("api/links", home), { headers: { cookie } })).status, 403);
});

test("a slip leads to the workbench, whose picture comes to the wall, with or without its name", async (t) => {
    const page = await visit(t, room.address);
    await page.getByRole("link", { name: "Students" }).click();
    const slip = page.getByRole("article").filter({ hasText: "Ann Lee" }).locator("code");
    const student = await visit(t, await slip.textContent());
    await student.goto(new URL("step1.html", student.url()).href);

    await page.getByRole("link", { name: "Wall" }).click();
    await page.getByRole("figure").getByText("Ann Lee").waitFor();
    await page.waitForFunction(() => document.querySelector("figure img").naturalWidth > 0);
    await page.getByLabel("Hide the names").check();
    assert.doesNotMatch(await page.locator("body").innerText(), /Ann/);

    await page.getByRole("link", { name: "Students" }).click();
    page.once("dialog", (question) => question.accept());
    await page.getByRole("button", { name: "Replace the link of Ann Lee" }).click();
    await page.getByText("Ann Lee has a new link.").waitFor();
    await student.reload();
    await student.getByText("This room needs your own link").waitFor();
});

test("a proxy's own refusal is told as the room not answering", async (t) => {
    const page = await visit(t, room.address);
    await page.route("**/api/overview", (route) => route.fulfill({ status: 502, body: "" }));
    await page.locator("#news").getByText("out of date").waitFor();
    assert.match(await page.locator("#news").textContent(), /^The room's server does not answer/);
});

test("the teacher reads a file that Notepad has saved as the student's editor does", async () => {
    fs.writeFileSync(path.join(room.folder, "room", "cy-day", MAIN), "\ufeff// Café\r\nfn main() {}\r\n", "utf16le");
    const { students } = await room.teacher.ask("overview");
    const { files } = await room.teacher.ask(`code?student=${students[2].id}`);
    assert.equal(files.find((file) => file.path === MAIN).text, "// Café\nfn main() {}\n");
});

test("a teacher who replaces their own link stays in, in that browser alone", async (t) => {
    const [page, elsewhere] = [await visit(t, room.address), await visit(t, room.address)];
    await page.getByRole("link", { name: "Students" }).click();
    page.once("dialog", (question) => question.accept());
    await page.getByRole("button", { name: "Replace my own link" }).click();
    await page.getByText("Your link is now").waitFor();
    await page.reload();
    await page.getByRole("heading", { name: "Cy Day" }).waitFor();
    await elsewhere.reload();
    await elsewhere.getByText("This room needs your own link").waitFor();
});
