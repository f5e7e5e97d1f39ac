// Reads the playable site in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { ROOT, findProgram, origin } from "./server.js";

const executablePath = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
// No other host can be found. Intercepting requests would do that too, but turns the cache off.
const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
export const browser = await chromium.launch({ executablePath, args });
after(() => browser.close());

export { SITE } from "./server.js";
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SIDEWAYS = { width: 740, height: 360 };
export const LABELS = "abcdefghijklmnopqrstu";

/** The book's pages, by name. */
export const PAGES = fs
    .readdirSync(path.join(ROOT, "book", "src"))
    .filter((file) => file.endsWith(".md") && file !== "SUMMARY.md")
    .map((file) => path.basename(file, ".md"));
export const LESSONS = PAGES.filter((name) => /^lesson(-pixel)?\d/.test(name));

/** What `set-by-step` or an example prints outside the browser. */
export function runNatively(program, flags, input = "") {
    const target = program === "set-by-step" ? "--bin" : "--example";
    const command = ["run", "--quiet", target, program, "--", ...flags];
    return execFileSync("cargo", command, { cwd: ROOT, input, encoding: "utf8", stdio: "pipe" });
}

/** The PNG that a program draws outside the browser. */
export function nativePicture(program, flags, script = "") {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));
    const file = path.join(folder, "native.png");
    runNatively(program, [...flags, "--script", "-", "--png", file], script);
    const png = fs.readFileSync(file);
    fs.rmSync(folder, { recursive: true });
    return png;
}

/** One page of the book, open until its test ends. Any error in the page fails that test. */
export class Reader {
    /** `prepare` gets the page before anything is loaded in it. */
    static async open(test, address, screen = {}, prepare = async () => {}) {
        const context = await browser.newContext({ viewport: { width: 1600, height: 1200 }, ...screen });
        const reader = new Reader(await context.newPage());
        test.after(async () => {
            await context.close();
            assert.deepEqual(reader.faults, []);
        });
        await prepare(reader.page);
        await reader.page.goto(new URL(address, `${origin}/course/`).href);
        await reader.started();
        return reader;
    }

    constructor(page) {
        Object.assign(this, { page, canvas: page.locator(".play canvas").first(), faults: [], downloads: [] });
        page.on("pageerror", (error) => this.faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
        page.on("request", (request) => {
            const url = new URL(request.url());
            if (url.protocol.startsWith("http") && url.origin !== origin) this.faults.push(`the page asked for ${url}`);
            this.downloads.push(path.basename(url.href));
        });
    }

    /** Waits until each program has started, or has said why not. */
    started() {
        return this.page.locator(".play:not(:has(.note))").first().waitFor({ state: "detached" });
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    /** Runs `ask` in the page, on the first program's player. */
    async ask(ask, argument) {
        const player = await this.page.evaluateHandle(() => players.get(document.querySelector(".play")));
        return player.evaluate(ask, argument);
    }

    /** Presses keys, with the focus on the game. */
    async press(...keys) {
        await this.canvas.focus();
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** Picks the cards of the first set on the table by their letters. */
    async takeASet() {
        const { table, sets } = await this.state();
        await this.press(...sets[0].split("+").map((card) => LABELS[table.indexOf(card)]));
    }

    /** Waits until all that has happened so far is painted. */
    settle() {
        const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return this.page.evaluate(twoFrames);
    }

    /** The program's state, as the words on each named line. */
    async state() {
        const lines = (await this.ask((player) => player.game.program.describe())).trimEnd().split("\n");
        const entry = (line) => [line.split(":")[0], line.split(" ").slice(1).filter(Boolean)];
        return Object.fromEntries(lines.map(entry));
    }

    /** Waits for a state that `isWanted`. */
    async until(isWanted) {
        for (let tries = 0; !isWanted(await this.state()); tries++) {
            assert(tries < 600, `the state never became ${isWanted}`);
            await this.page.waitForTimeout(50);
        }
    }

    /** Widens the text column, so that every program is shown at its own size. */
    async unshrink() {
        await this.page.addStyleTag({ content: ":root { --content-max-width: 1200px }" });
        await this.settle();
        await this.settle();
    }

    /** Where on the canvas, however large it is shown, a point of the program's drawing is. */
    async position({ x, y }) {
        const zoom = await this.ask((player) => player.display.zoom);
        return { position: { x: x * zoom, y: y * zoom } };
    }

    /** Taps the card that has this label or code. */
    async tapCard(name) {
        const middle = await this.ask((player, name) => player.game.program.locate(name), name);
        assert(middle, `there is no card ${name}`);
        await this.canvas.tap(await this.position({ x: middle[0], y: middle[1] }));
    }

    /** Asserts that the canvas has exactly the pixels of this PNG. */
    async assertShows(png) {
        await this.settle();
        const { sizes, differing } = await this.canvas.evaluate(async (canvas, base64) => {
            const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
            const image = await createImageBitmap(new Blob([bytes]));
            const [ours, theirs] = [canvas, image].map((source) => {
                const copy = new OffscreenCanvas(source.width, source.height).getContext("2d");
                copy.drawImage(source, 0, 0);
                return new Uint32Array(copy.getImageData(0, 0, source.width, source.height).data.buffer);
            });
            return {
                sizes: [canvas, image].map((source) => [source.width, source.height]),
                differing: ours.filter((pixel, i) => pixel !== theirs[i]).length,
            };
        }, png.toString("base64"));
        assert.deepEqual(sizes[0], sizes[1]);
        assert.equal(differing, 0, `${differing} pixels differ from the native picture`);
    }
}
