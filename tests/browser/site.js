// Serves the playable site, and reads it in headless Chromium. book/build-site.sh comes first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SITE = path.join(ROOT, "book", "site");
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

assert(fs.existsSync(path.join(SITE, "programs")), "There is no playable site. Run book/build-site.sh.");

// The site is served from a folder, as it would be on most hosts, to catch absolute links.
const server = http.createServer((request, response) => {
    const name = new URL(request.url, origin).pathname.replace(/^\/course\//, "");
    const file = path.join(SITE, name);
    const found = !name.startsWith("/") && fs.existsSync(file);
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(found ? fs.readFileSync(file) : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

function findChromium() {
    const folders = process.env.PATH.split(path.delimiter);
    const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
        folders.map((folder) => path.join(folder, name)),
    );
    const found = process.env.CHROMIUM ?? places.find(fs.existsSync);
    assert(found, "Chromium is not on the PATH. Install it, or set CHROMIUM to where it is.");
    return found;
}

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => Promise.all([browser.close(), server.close()]));

/** The book's pages, by name. */
export const PAGES = fs
    .readdirSync(path.join(ROOT, "book", "src"))
    .filter((file) => file.endsWith(".md") && file !== "SUMMARY.md")
    .map((file) => path.basename(file, ".md"));

/** What `set-by-step` or an example prints outside the browser. */
export function runNatively(program, flags, input = "") {
    const target = program === "set-by-step" ? "--bin" : "--example";
    const command = ["run", "--quiet", target, program, "--", ...flags];
    return execFileSync("cargo", command, { cwd: ROOT, input, encoding: "utf8" });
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
    static async open(test, address, screen = {}) {
        const context = await browser.newContext({ viewport: { width: 1600, height: 1200 }, ...screen });
        const reader = new Reader(await context.newPage());
        await context.route((url) => url.origin !== origin, (route) => {
            reader.faults.push(`the page asked for ${route.request().url()}`);
            return route.abort();
        });
        test.after(async () => {
            await context.close();
            assert.deepEqual(reader.faults, []);
        });
        await reader.page.goto(`${origin}/course/${address}`);
        await reader.page.waitForFunction(() => document.querySelector(".play:not(:has(.note))") === null);
        return reader;
    }

    constructor(page) {
        Object.assign(this, { page, canvas: page.locator(".play canvas").first(), faults: [], downloads: [] });
        page.on("pageerror", (error) => this.faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
        page.on("request", (request) => this.downloads.push(path.basename(request.url())));
    }

    /** Waits until all that has happened so far is painted. */
    settle() {
        const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return this.page.evaluate(twoFrames);
    }

    /** The program's state, as the words on each named line. */
    async state() {
        await this.settle();
        const lines = await this.page.locator(".play .state").first().locator("div").allTextContents();
        const entry = (line) => [line.split(":")[0], line.split(" ").slice(1).filter(Boolean)];
        return Object.fromEntries(lines.map(entry));
    }

    /** Widens the text column, so that every program is shown at its own size. */
    async unshrink() {
        await this.page.addStyleTag({ content: ":root { --content-max-width: 1200px }" });
        await this.settle();
    }

    /** Where on the canvas, however large it is shown, a point of the program's drawing is. */
    async position({ x, y }) {
        const zoom = await this.canvas.evaluate((c) => c.clientWidth / parseFloat(c.style.width));
        return { position: { x: x * zoom, y: y * zoom } };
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
