// Chapter 9, played by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import test from "node:test";
import { Reader, nativePicture } from "./site.js";

const CHAPTER = "step9.html?seed=7";

/** The middle of a place, on a table of twelve. */
const middle = (place) => ({ x: 114 + 196 * (place % 3), y: 84 + 136 * Math.floor(place / 3) });

/** Picks the first set on the list, each place by `pick`, and checks that it is taken. */
async function takeASet(reader, pick) {
    const before = await reader.state();
    const cards = before.sets[0].split("+");
    for (const card of cards) await pick(before.table.indexOf(card));

    const after = await reader.state();
    assert.deepEqual([before.found, after.found], [["0"], ["1"]]);
    assert(cards.every((card) => !after.table.includes(card)));
    return cards;
}

test("three clicks take a set, and leave the native picture", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    await reader.unshrink();
    await reader.assertShows(nativePicture("iter9", ["--seed", "7"]));

    const cards = await takeASet(reader, async (place) => reader.canvas.click(await reader.position(middle(place))));
    await reader.page.mouse.move(0, 0);
    const script = cards.map((card) => `pick ${card}\n`).join("") + "move -1 -1";
    await reader.assertShows(nativePicture("iter9", ["--seed", "7"], script));
});

test("three taps take a set on a phone", async (t) => {
    const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
    const reader = await Reader.open(t, CHAPTER, phone);
    const [pixels, shown] = await reader.canvas.evaluate((canvas) => [canvas.width, canvas.clientWidth]);
    assert(shown <= 360 && pixels === 3 * shown);
    await takeASet(reader, async (place) => reader.canvas.tap(await reader.position(middle(place))));
});

test("keys go to the game while it has focus, and otherwise to the book", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    const { page } = reader;
    await page.keyboard.press("a");
    assert.deepEqual((await reader.state()).selected, []);

    await reader.canvas.focus();
    await takeASet(reader, (place) => page.keyboard.press("abcdefghijkl"[place]));
    const scrolled = await page.evaluate(() => scrollY);
    for (const key of ["ArrowRight", "ArrowDown", "s", "Enter"]) await page.keyboard.press(key);
    assert.equal((await reader.state()).selected.length, 1);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    assert.match(page.url(), /step9/);

    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowLeft");
    await page.waitForURL(/step8/);
});

test("Tab moves on from the game", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    await reader.canvas.focus();
    await reader.page.keyboard.press("Tab");
    assert.equal(await reader.page.evaluate(() => document.activeElement.tagName), "SUMMARY");
});
