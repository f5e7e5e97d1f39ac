// Listings as a reader meets them: copied, followed to their files, and on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { PAGES, PHONE, Reader, SITE } from "./site.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const pasted = async (page) => (await page.evaluate(() => navigator.clipboard.readText())).trimEnd();

test("a copy, by button or by selection, has no marks, removed lines or surroundings", async (t) => {
    const { page } = await Reader.open(t, "listings/difference2.html", CLIPBOARD);
    const change = page.locator(".change", { hasText: "const ROWS" });
    const removed = await change.locator("del").evaluate((line) => getComputedStyle(line, "::after").content);
    assert.equal(removed, '"const ROWS: usize = 4;"');

    await change.locator(".edit").hover();
    await change.locator(".edit .clip-button").click();
    assert.equal(await pasted(page), "const ROWS: usize = 3;");

    await page.evaluate(() => navigator.clipboard.writeText(""));
    await change.evaluate((all) => getSelection().selectAllChildren(all));
    await page.keyboard.press("Control+c");
    assert.equal((await pasted(page)).trimStart(), "const ROWS: usize = 3;");
});

test("no copy button in a chapter takes a line that is there already", async (t) => {
    const { page } = await Reader.open(t, "step1.html", CLIPBOARD);
    for (let step = 1; step <= 9; step++) {
        await page.goto(new URL(`step${step}.html`, page.url()).href);
        assert.equal(await page.locator(".change .edit span.line").count(), 0, `step ${step}`);
    }

    await page.goto(new URL("step5.html", page.url()).href);
    const change = page.locator(".change", { hasText: "let zoom" });
    assert((await change.locator(".edit").count()) > 1);
    for (const edit of await change.locator(".edit").all()) {
        await edit.hover();
        await edit.locator(".clip-button").click();
        assert.equal(await pasted(page), (await edit.locator("ins").allTextContents()).join("\n"));
    }
});

test("a copy of a new file is that file", async (t) => {
    const { page } = await Reader.open(t, "listings/difference1.html", CLIPBOARD);
    const change = page.locator(".change", { hasText: "a new file" });
    await change.locator(".edit").hover();
    await change.locator(".clip-button").click();
    const byButton = await pasted(page);
    await change.locator("code").evaluate((code) => getSelection().selectAllChildren(code));
    await page.keyboard.press("Control+c");
    assert.equal(await pasted(page), byButton);

    await change.locator("p.file a").click();
    assert.equal(byButton, (await page.locator(":target + pre code").textContent()).trimEnd());
    assert.match(byButton, /\n\n.*\n {4}let column/s);
});

test("an included listing loses its indentation, and its caption leads to its file", async (t) => {
    const { page } = await Reader.open(t, "rasterizer.html");
    const caption = page.locator("p.file", { hasText: "src/raster/ink.rs" });
    assert.match(await caption.locator("+ pre code").innerText(), /^\/\/\/ .*\npub\(super\) fn blend.*\n {4}let/);
    await caption.locator("a").click();
    assert.match(await page.locator("pre").innerText(), /^\/\/! Colours.*pixel & channels/s);
});

test("no page is wider than a phone, and no Rust has to be scrolled", async (t) => {
    const { page } = await Reader.open(t, "index.html", PHONE);
    for (const name of [...PAGES, "listings/program9", "listings/difference8"]) {
        await page.goto(new URL(`/course/${name}.html`, page.url()).href);
        const tooWide = await page.evaluate(() => {
            const boxes = document.querySelectorAll("html, .content, code.language-rust");
            return [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
        });
        assert.deepEqual(tooWide, [], name);
    }
});

test("on a phone, a long call wraps after a bracket and not inside a name", async (t) => {
    const { page } = await Reader.open(t, "lesson3.html", PHONE);
    const rows = await page.locator(".line", { hasText: "rect.rounded(" }).evaluate((line) => {
        const name = [...line.childNodes].find((node) => node.textContent.includes("CORNER_RADIUS"));
        const range = document.createRange();
        range.setStart(name, name.data.indexOf("CORNER_RADIUS"));
        range.setEnd(name, range.startOffset + "CORNER_RADIUS".length);
        return range.getClientRects().length;
    });
    assert.equal(rows, 1);
});

test("the download is the whole project", () => {
    const files = execFileSync("unzip", ["-Z1", path.join(SITE, "set-by-step.zip")], { encoding: "utf8" }).split("\n");
    for (const file of ["Cargo.lock", ".cargo/config.toml", "examples/iter9/main.rs"]) {
        assert(files.includes(`set-by-step/${file}`), file);
    }
    assert(!files.some((file) => file.startsWith("set-by-step/target/")));
});
