// A learner at the workbench, on a Chromebook's screen.

import assert from "node:assert/strict";
import { browser } from "../site.js";
import { PATIENCE, WorkbenchPage, eventually } from "./page.js";
import { project, server } from "./server.js";

export { eventually };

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

/** One tab, open until its test ends. Any error in the page fails that test. */
export class Learner extends WorkbenchPage {
    /** `main`, if it is given, becomes the whole of the game. */
    static async open(test, { main, chapter = "step1.html", screen = {} } = {}) {
        if (main !== undefined) {
            for (const file of project.list("src")) if (file !== "main.rs") project.remove(`src/${file}`);
            project.write("src/main.rs", main);
        }
        const { storageState } = server;
        const context = await browser.newContext({ viewport: { width: 1366, height: 650 }, storageState, ...screen });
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

    async turnTo(chapter) {
        await this.page.goto(new URL(chapter, server.address).href);
        return this;
    }

    async inAnotherTab() {
        return new Learner(await this.page.context().newPage()).turnTo(this.page.url());
    }
}
