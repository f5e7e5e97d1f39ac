// The lesson plans, as slides and on paper. They are opened from the disk, with no server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LESSONS, Reader, SITE } from "./site.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, offline: true };

const open = (t, name, hash = "") => Reader.open(t, pathToFileURL(path.join(SITE, name)).href + hash, PROJECTOR);
const shown = (page) => page.locator(".slide.current").innerText();
const position = async (page) => parseInt(await page.locator(".slide-controls output").textContent());
const printed = async (page, format) => {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" } });
    return execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
};
const letters = (text) => text.normalize("NFKD").replace(/[^a-z]/gi, "");

/** Goes through the slides in the page, with their answers open, and measures each. */
function measureSlides() {
    return [...document.querySelectorAll(".slide")].map((slide, index) => {
        history.replaceState(null, "", `#slide-${index + 1}`);
        dispatchEvent(new HashChangeEvent("hashchange"));
        const folded = slide.querySelectorAll(":scope > details").length;
        const next = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        for (let answer = 0; answer < folded; answer++) next();
        const sizes = (parts) => [...slide.querySelectorAll(parts)].map((p) => parseFloat(getComputedStyle(p).fontSize));
        return {
            number: index + 1,
            hidden: slide.scrollHeight - slide.clientHeight,
            code: Math.min(...sizes("pre > code")),
            notes: Math.min(...sizes(":scope > blockquote")),
        };
    });
}

for (const lesson of LESSONS) {
    test(`${lesson} fits a projector in large type, with its notes too, and prints on one page`, async (t) => {
        const { page, canvas } = await open(t, `${lesson}.html`, "#slide-2");
        assert((await canvas.boundingBox()).height > 400, "the step is played, and is large");

        for (const viewport of [PROJECTOR.viewport, { width: 1024, height: 768 }]) {
            await page.setViewportSize(viewport);
            for (const { number, hidden, code } of await page.evaluate(measureSlides)) {
                assert(hidden <= 1, `slide ${number} is ${hidden} px too tall at ${viewport.width}`);
                assert(code >= viewport.width / 52, `slide ${number} has code of ${code} px`);
            }
            await page.keyboard.press("n");
            for (const { number, hidden, notes } of await page.evaluate(measureSlides)) {
                assert(hidden <= 1, `${hidden} px of slide ${number}'s notes are lost at ${viewport.width}`);
                assert(notes >= 14, `slide ${number} has notes of ${notes} px`);
            }
            await page.keyboard.press("n");
        }

        await page.keyboard.press("Escape");
        const words = await page.locator(".slide > :is(h2, blockquote), .slide > details > p").allTextContents();
        for (const paper of ["A4", "Letter"]) {
            const pages = await printed(page, paper);
            assert.equal(pages.length, 1, paper);
            for (const text of words) assert(letters(pages[0]).includes(letters(text)), text);
        }
    });
}

test("a question comes before its answer, and notes only when asked for", async (t) => {
    const { page } = await open(t, "lesson1-2.html");
    await page.getByRole("button", { name: "Show the slides" }).click();
    await page.getByText(/^1 of \d+$/).waitFor();
    for (const key of ["ArrowRight", " "]) await page.keyboard.press(key);
    assert.match(await shown(page), /Why does TABLE subtract/);
    assert.doesNotMatch(await shown(page), /two gaps|minutes|run it each time/);

    await page.keyboard.press("PageDown");
    assert.match(await shown(page), /two gaps/);
    await page.keyboard.press("n");
    assert.match(await shown(page), /8 minutes.*run it each time/s);
    await page.keyboard.press("ArrowLeft");
    assert.doesNotMatch(await shown(page), /two gaps/);

    await page.reload();
    assert.match(await shown(page), /Why does TABLE subtract/);
});

test("a game on a slide takes its keys, and a clicker still moves on", async (t) => {
    const reader = await open(t, "lesson6-2.html", "#slide-2");
    await reader.canvas.click({ position: { x: 2, y: 2 } });
    for (const key of ["a", "ArrowRight"]) await reader.page.keyboard.press(key);
    assert.deepEqual((await reader.state()).selected, ["1RLD"]);
    assert.match(await shown(reader.page), /^The goal/);
    await reader.page.keyboard.press("PageDown");
    assert.match(await shown(reader.page), /^What is selected/);
});

test("after a click on a button, Space goes on and does not press it again", async (t) => {
    const { page } = await open(t, "lesson1-2.html", "#slide-1");
    for (let twice = 0; twice < 2; twice++) await page.getByRole("button", { name: "Notes" }).click();
    await page.keyboard.press(" ");
    assert.equal(await page.locator(".with-notes").count(), 0);
    assert.equal(await position(page), 2);

    // Whoever has come to the button by keyboard does mean to press it.
    await page.getByRole("button", { name: "Notes" }).focus();
    await page.keyboard.press(" ");
    assert.equal(await page.locator(".with-notes").count(), 1);
});

test("a slide's game can be started afresh, and only such a slide offers that", async (t) => {
    const reader = await open(t, "lesson6-2.html", "#slide-2");
    const afresh = reader.page.getByRole("button", { name: "Start afresh" });
    await reader.press("a");
    assert.deepEqual((await reader.state()).selected, ["1RLD"]);
    await afresh.click({ timeout: 5000 });
    await reader.until((state) => state.selected.length === 0);
    await reader.page.keyboard.press("PageDown");
    assert.equal(await afresh.isVisible(), false);
});

/** Opens a plan, and from it the slides in a second window. */
async function openBoth(t) {
    const { page } = await open(t, "lesson1-2.html");
    page.context().setDefaultTimeout(10_000);
    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "second window" }).click();
    const projector = await opening;
    await page.locator(".slide.current").waitFor();
    return { page, projector };
}

/** Presses → in the plan, and waits until both windows have come to the slide with this number. */
async function goOn({ page, projector }, number) {
    await page.keyboard.press("ArrowRight");
    for (const window of [projector, page]) await window.locator(`.slide.current:nth-of-type(${number})`).waitFor();
}

test("the plan drives the slides in a second window, and follows them", async (t) => {
    const { page, projector } = await openBoth(t);
    await goOn({ page, projector }, 2);
    await projector.keyboard.press("PageDown");
    await page.locator(".slide.current:nth-of-type(3)").waitFor();
    for (const hidden of [".slide.current > details > p", ".slide.current > blockquote"]) {
        assert.equal(await page.locator(hidden).first().isVisible(), true);
        assert.equal(await projector.locator(hidden).first().isVisible(), false);
    }
});

test("no key in either window shows the plan or its notes to the room", async (t) => {
    const { page, projector } = await openBoth(t);
    await page.keyboard.press("n");
    for (const window of [page, projector]) await window.keyboard.press("Escape");
    await goOn({ page, projector }, 2);
    assert.equal(await projector.locator("html.presenting:not(.with-notes)").count(), 1);
});

test("no link or address takes the room's window off the slides", async (t) => {
    const { projector } = await openBoth(t);
    const last = await projector.locator(".slide").evaluateAll((all) => all.findLastIndex((s) => s.querySelector("li a")));
    await projector.evaluate((index) => (location.hash = `slide-${index + 1}`), last);
    await projector.locator(".slide.current").getByText("sitting 1.2").click();
    assert.equal(await projector.locator(".plan a[href]").count(), 0);

    await projector.evaluate(() => history.replaceState(null, "", "#elsewhere"));
    await projector.reload();
    assert.equal(await position(projector), 1);
});

test("slides that load slowly show nothing of the plan meanwhile, and turn no page", async (t) => {
    const { page } = await Reader.open(t, "lesson1-2.html");
    let arrive;
    const held = new Promise((resolve) => (arrive = resolve));
    await page.context().route("**/joined/pages*.js", (route) => held.then(() => route.continue()));
    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "second window" }).click();
    const projector = await opening;
    // One window is enough for a teacher whose screen is mirrored.
    await page.getByRole("button", { name: "Show the slides" }).click();
    await page.reload({ waitUntil: "commit" });

    for (const window of [projector, page]) {
        await window.waitForFunction(() => document.querySelector('script[src*="joined/pages"]'));
        assert.equal(await window.locator(".plan").isVisible(), false);
        await window.keyboard.press("ArrowRight");
    }
    arrive();
    for (const window of [projector, page]) {
        await window.locator(".presenting .slide.current").waitFor();
        assert.match(window.url(), /lesson1-2\.html#slide-1$/);
    }
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".plan blockquote").first().isVisible(), true);
});

test("the two windows find each other after either is reloaded, and part when the second closes", async (t) => {
    const { page, projector } = await openBoth(t);
    await page.reload();
    await page.locator(".slide.current").waitFor();
    await goOn({ page, projector }, 2);
    await projector.reload();
    await goOn({ page, projector }, 3);

    await projector.close();
    await page.locator(".slide.current").waitFor({ state: "detached" });
});

test("a chapter's folded answers print open, and fold again", async (t) => {
    const { page } = await open(t, "rasterizer.html");
    assert.match((await printed(page, "A4")).join(), /A half in its own pixel/);
    assert.equal(await page.locator("main details[open]").count(), 0);
});
