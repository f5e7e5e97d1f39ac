// A learner at the workbench, on a Chromebook's screen.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { browser } from "../site.js";
import { project, server } from "./server.js";

/** In milliseconds. The first build and the first check each compile the library. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** A game that counts its clicks. `update` is more code for it to run on each. */
export function counter({ felt = "0x1F4046", update = "" } = {}) {
    return `use set_by_step::raster::{Canvas, Ink, Size};
use set_by_step::stage::{self, Error, Event, Program, Setup};

struct App {
    clicks: usize,
    seed: u64,
}

impl Program for App {
    const TITLE: &str = "Counter";
    const SIZE: Size = Size::new(300.0, 200.0);

    fn start(setup: &Setup) -> Result<App, Error> {
        Ok(App { clicks: 0, seed: setup.seed.0 })
    }

    fn update(&mut self, event: Event) {
        if let Event::Click(_) | Event::Key(_) = event {
            self.clicks += 1;
            ${update}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Ink::rgb(${felt}));
    }

    fn describe(&self) -> String {
        format!("clicks: {}\\nseed: {}\\n", self.clicks, self.seed)
    }
}

fn main() {
    stage::play::<App>();
}
`;
}
/** The line on which `update` stands. */
export const UPDATE_LINE = 20;

/** Waits until `ask` gives what is expected. */
export async function eventually(ask, expected) {
    const check = (value) =>
        expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    for (const end = Date.now() + PATIENCE; ; await sleep(40)) {
        try {
            return check(await ask());
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

/** One tab, open until its test ends. Any error in the page fails that test. */
export class Learner {
    /** `main`, if it is given, becomes the whole of the game. */
    static async open(test, { main, chapter = "step1.html", screen = {} } = {}) {
        if (main !== undefined) {
            for (const file of project.list("src")) if (file !== "main.rs") project.remove(`src/${file}`);
            project.write("src/main.rs", main);
        }
        const context = await browser.newContext({ viewport: { width: 1366, height: 650 }, ...screen });
        const faults = [];
        context.setDefaultTimeout(PATIENCE);
        context.on("weberror", (fault) => faults.push(fault.error().stack));
        context.on(
            "request",
            (request) =>
                /^http/.test(request.url()) &&
                !request.url().startsWith(new URL(server.address).origin) &&
                faults.push(request.url()),
        );
        test.after(async () => {
            await context.close();
            assert.deepEqual(faults, []);
        });
        return new Learner(await context.newPage()).turnTo(chapter);
    }

    constructor(page) {
        this.page = page;
        this.bench = page.getByRole("region", { name: "Workbench" });
        this.canvas = this.bench.locator("canvas");
    }

    async turnTo(chapter) {
        await this.page.goto(new URL(chapter, server.address).href);
        return this;
    }

    async inAnotherTab() {
        return new Learner(await this.page.context().newPage()).turnTo(this.page.url());
    }

    press(name) {
        return this.bench.getByRole("button", { name, exact: true }).click();
    }

    async fromMenu(name) {
        await this.press("More");
        await this.press(name);
    }

    /** Goes ahead in the dialog that is open. */
    async confirm(name) {
        await this.page.getByRole("dialog").getByRole("button", { name }).click();
        await this.page.getByRole("dialog").waitFor({ state: "detached" });
    }

    async newFile(name) {
        await this.press("New file");
        await this.page.getByLabel("Name", { exact: true }).fill(name);
        await this.confirm("Make it");
        await this.isIn(name);
    }

    async openFile(name) {
        await this.bench.getByRole("tab", { name }).click();
        await this.isIn(name);
    }

    isIn(name) {
        return this.bench.getByRole("tab", { name, selected: true }).waitFor();
    }

    /** Runs `ask` in the page, on the workbench. */
    async ask(ask) {
        await this.bench.getByRole("tab", { name: /\.rs/ }).first().waitFor();
        const workbench = await this.page.evaluateHandle(async () => (await import("./workbench/main.js")).workbench);
        return workbench.evaluate(ask);
    }

    code() {
        return this.ask(({ pane }) => pane.editor.text);
    }

    /** Presses keys in the editor. */
    async keys(...keys) {
        await this.ask((workbench) => workbench.pane.editor.focus());
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** Pastes over all that is in the editor. */
    async write(text) {
        await this.keys("Control+a");
        await this.page.evaluate((text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(
                new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
            );
        }, text);
    }

    async append(text) {
        await this.keys("Control+End");
        await this.page.keyboard.type(text);
    }

    /** Whether it is in front or not. */
    panel(name) {
        return this.bench.locator(`[role=tabpanel][aria-label=${name}]`);
    }

    reads(name, expected) {
        return eventually(() => this.panel(name).textContent(), expected);
    }

    sees(text) {
        return this.bench.getByText(text).filter({ visible: true }).first().waitFor();
    }

    isSaved() {
        return this.bench.getByText("Saved", { exact: true }).waitFor();
    }

    /** Waits for this colour in the picture's corner. */
    seesFelt(colour) {
        const corner = (canvas) => [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data.slice(0, 3)];
        return eventually(() => this.canvas.evaluate(corner), [colour >> 16, (colour >> 8) & 255, colour & 255]);
    }
}
