// A teacher's folder with a room in it, and the people who use that in their own browsers.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { built, startTool } from "../tool.js";
import { WorkbenchPage, eventually } from "../workbench/page.js";
import { fromNow } from "./server.js";
import { barOf, join, newBrowser } from "./visiting.js";

const command = built("--bin", "set-by-step");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));

export const school = {
    path: (file) => path.join(folder, file),
    read: (file) => fs.readFileSync(school.path(file), "utf8"),
    write: (file, text) => fs.writeFileSync(school.path(file), text),

    /** Runs `set-by-step` in the folder. No argument has a space in it. */
    run: (line) => execFileSync(command, line.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe" }),

    /** What a sheet has under `heading`, by what it has under `key`. */
    column(file, heading, key = "name") {
        const cells = (line) => [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) => cell);
        const [headings, ...rows] = school.read(file).trim().split(/\r?\n/).map(cells);
        return Object.fromEntries(rows.map((row) => [row[headings.indexOf(key)], row[headings.indexOf(heading)]]));
    },

    /** Opens the room. If it is open, it is killed first, and comes back at the same address. */
    async open(...flags) {
        const port = this.address ? new URL(this.address).port : "0";
        await this.kill?.();
        Object.assign(this, await startTool(folder, ["--room", "room", ...flags], port));
    },
};

after(async () => {
    await school.kill?.();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** Follows a link in a browser that has never been there, and lasts at most as long as the test `t`. */
const follow = async (t, link, chapter) => (await join(await (await newBrowser(t)).newPage(), link, chapter)).page;

school.run("class new solutions --solutions");
export const solved = (id) => school.read(`solutions/exercises/${id}.rs`);

export class Student extends WorkbenchPage {
    /** Lets `work` use a browser that has followed their link, and then closes it. */
    static async sitsDown(t, link, work) {
        const page = await follow(t, link, "step1.html");
        await work(new Student(page));
        await page.context().close();
    }

    get bar() {
        return barOf(this.page);
    }

    async turnTo(id) {
        await this.bench.getByLabel("Working on").selectOption(id);
        await this.isIn(id);
    }

    /** Waits until the text is in the room, and not only in the page. */
    async save(id, text) {
        await this.turnTo(id);
        await this.write(text);
        await eventually(() => this.ask(({ project }) => project.unsaved.length), 0);
    }

    async pass(id) {
        await this.save(id, solved(id));
        await this.press("Check");
        await this.reads("Task", new RegExp(`${id} passes`));
    }

    /** Waits for their list of tasks to have these words for one. */
    hasListed(id, words) {
        return eventually(() => this.bench.getByLabel("Working on").locator(`[value=${id}]`).textContent(), words);
    }

    /** Waits for these words on a week in their own view of the weeks. */
    async seesOfWeek(number, words) {
        await this.bar.getByRole("button", { name: /^Week/ }).click();
        await eventually(() => this.page.getByRole("region", { name: `Week ${number}` }).innerText(), words);
        await this.page.keyboard.press("Escape");
    }
}

export class Teacher {
    static async arrives(t) {
        return Object.assign(new Teacher(), { page: await follow(t, school.address) });
    }

    view(name) {
        return this.page.getByRole("link", { name, exact: true }).click();
    }

    press(name, place = this.page) {
        return place.getByRole("button", { name, exact: true }).click();
    }

    /** Fills in the dialog that is open, and goes ahead. `true` ticks a box. */
    async answer(fields, verb) {
        const dialog = this.page.getByRole("dialog");
        for (const [label, value] of Object.entries(fields)) {
            await (value === true ? dialog.getByLabel(label).check() : dialog.getByLabel(label).fill(value));
        }
        await this.press(verb, dialog);
        await dialog.waitFor({ state: "detached" });
    }

    async linkOf(name) {
        await this.view("Students");
        return this.page.getByRole("article").filter({ hasText: name }).locator("code").textContent();
    }

    /** Presses one of the buttons that make a week differ for one student. */
    async makeException(number, button) {
        await this.view("Weeks");
        const week = this.page.getByRole("article", { name: `Week ${number}` });
        if (!(await week.locator("details").evaluate(({ open }) => open))) await week.locator("summary").click();
        await this.press(button, week);
    }

    /** Moves a week's deadline to a moment from now, and waits until that is over. */
    async endWeek(number) {
        await this.view("Weeks");
        await this.press(`Change week ${number}`);
        await this.answer({ Deadline: fromNow(2) }, "Save");
        await sleep(3100);
    }

    async turnToMarks(week) {
        await this.view("Marks");
        await this.page.getByRole("region", { name: /^The marks of week/ }).waitFor();
        await this.page.getByRole("combobox", { name: "Week" }).selectOption(String(week));
        await this.page.getByRole("region", { name: `The marks of week ${week}` }).waitFor();
    }

    /** Saves a week's marks in the folder, under the name that they come with. */
    async downloadMarks(week) {
        await this.turnToMarks(week);
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download the marks")]);
        await download.saveAs(school.path(download.suggestedFilename()));
    }

    async comment(name, file, line, text) {
        await this.view("Class");
        await this.press(name);
        const dialog = this.page.getByRole("dialog", { name });
        await dialog.getByLabel("File").selectOption(file);
        await dialog.getByRole("region", { name: "Their code" }).getByText(line).first().click();
        await dialog.getByLabel("Your comment").fill(text);
        await this.press("Send the comment", dialog);
        await dialog.getByRole("note").getByText(text).waitFor();
        await this.press("Close", dialog);
    }
}
