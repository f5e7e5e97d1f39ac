// Every page loads cleanly, and every step in a page is the program that `cargo run` starts.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PAGES, Reader, SIDEWAYS, SITE, nativePicture } from "./site.js";

/** One of each kind of page that has no file in book/src. */
const MADE = ["listings/program9", "listings/difference9", "source/files", "source/tools/command/tests/programs/simulate/known_numbers.rs"];

for (const name of [...PAGES, ...MADE]) {
    test(`${name} fits a phone, and loads and starts its own programs only`, async (t) => {
        const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 };
        const reader = await Reader.open(t, `${name}.html`, phone);
        const { page, downloads } = reader;

        // A lesson holds its program, and has nothing to fetch.
        const fetching = page.locator('.play:not([data-source^="data:"])');
        const programs = await fetching.evaluateAll((all) => all.map((p) => p.dataset.source));
        const fetched = downloads.filter((file) => file.endsWith(".wasm"));
        assert.deepEqual(new Set(fetched), new Set(programs.map((source) => path.basename(source))));
        assert.equal(await page.locator(".play:has(canvas)").count(), await page.locator(".play").count());

        for (const viewport of [phone.viewport, SIDEWAYS]) {
            await page.setViewportSize(viewport);
            await reader.settle();
            const overflow = await page.locator("#mdbook-content").evaluate((c) => c.scrollWidth - c.clientWidth);
            assert.equal(overflow, 0, `the page scrolls sideways at ${viewport.width} pixels`);
        }
    });
}

for (const step of [1, 2, 3, 4, 5, 6, 7, 8, 9]) {
    test(`step ${step} has the native pixels on a dense screen`, async (t) => {
        const reader = await Reader.open(t, `step${step}.html?seed=7`, { deviceScaleFactor: 2 });
        await reader.unshrink();
        await reader.assertShows(nativePicture(`iter${step}`, ["--seed", "7", "--scale", "2"]));
    });
}

test("the contents fold away the pages that the build makes, until their parent is open", async (t) => {
    for (const [parent, child] of [
        ["programs.html", "What step 9 changes"],
        ["source/files.html", "src/raster/ink.rs"],
    ]) {
        const { page } = await Reader.open(t, "rules.html");
        const entry = page.locator("#mdbook-sidebar a", { hasText: child });
        await entry.waitFor({ state: "hidden" });
        await page.locator(`#mdbook-sidebar a[href$="${parent}"]`).click();
        await entry.waitFor({ state: "visible" });
    }
});

test("the library's reference is linked, and can be searched from a disk", async (t) => {
    const { page } = await Reader.open(t, pathToFileURL(path.join(SITE, "reference.html")).href, { offline: true });
    await page.locator('main a[href="reference/set_by_step/index.html"]').first().click({ timeout: 10_000 });
    await page.waitForURL(/set_by_step\/index\.html$/);
    await page.goto(`${page.url()}?search=stroke`);
    await page.locator('a[href$="struct.Canvas.html#method.stroke"]').first().waitFor();
});

test("a seed that is no number leaves the picture, and says why", async (t) => {
    const { page } = await Reader.open(t, "step9.html?seed=<b>7</b>");
    assert.equal(await page.locator(".play img").first().isVisible(), true);
    assert.match(await page.locator(".play .note").first().textContent(), /whole number/);
});

test("no program is over 300 KB, compressed", () => {
    const folder = path.join(SITE, "programs");
    for (const name of fs.readdirSync(folder)) {
        const size = gzipSync(fs.readFileSync(path.join(folder, name))).length;
        assert(size <= 300_000, `${name} has ${size} bytes`);
    }
});
