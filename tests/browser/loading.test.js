// While a program loads the page says so, and when it comes the reader stays where they were.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Reader } from "./site.js";

for (const [name, screen] of [
    ["step6.html", { viewport: { width: 1366, height: 768 } }],
    ["game.html", PHONE],
]) {
    test(`${name} says that it is loading, and a heading below the game stays put`, async (t) => {
        const reader = await Reader.open(t, "toc.html", screen);
        const { page } = reader;
        let download;
        const held = new Promise((resolve) => (download = resolve));
        await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
        await page.goto(new URL(name, page.url()).href);
        const loading = page.locator(".play").first().getByRole("status");
        const said = await loading.allTextContents();

        const heading = page.locator("main h2").nth(2);
        await heading.evaluate(({ id }) => (location.hash = id));
        const before = (await heading.boundingBox()).y;
        download();
        await reader.started();
        await reader.settle();
        const after = (await heading.boundingBox()).y;
        assert(before < 200 && Math.abs(after - before) < 2, `it went from ${before} to ${after}`);
        assert.deepEqual(said, ["Loading the program…"]);
        assert.equal(await page.getByText("Loading the program").count(), 0);
    });
}
