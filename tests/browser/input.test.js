// Chapter 9, played by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import test from "node:test";
import { LABELS, PHONE, Reader, nativePicture } from "./site.js";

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

test("on a phone three taps take a set, fingers that overlap all count, and a swipe picks nothing", async (t) => {
    const reader = await Reader.open(t, CHAPTER, PHONE);
    const [pixels, shown] = await reader.canvas.evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert(Math.abs(pixels - 3 * shown) < 1);
    await takeASet(reader, async (place) => reader.canvas.tap(await reader.position(middle(place))));

    const cdp = await reader.page.context().newCDPSession(reader.page);
    const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    const box = await reader.canvas.boundingBox();
    async function finger(id, place) {
        const { position } = await reader.position(middle(place));
        return { id, x: box.x + position.x, y: box.y + position.y };
    }
    const [first, second] = [await finger(1, 0), await finger(2, 4)];
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    // The finger that landed first is the last to lift.
    await touch("touchEnd", second);
    await touch("touchEnd");
    await reader.settle();
    const { table, selected } = await reader.state();
    assert.deepEqual(selected, [table[0], table[4]]);

    await touch("touchStart", second);
    for (const up of [30, 60]) await touch("touchMove", { ...second, y: second.y - up });
    await touch("touchEnd");
    await reader.settle();
    assert.deepEqual((await reader.state()).selected, selected);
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
    await page.waitForURL((url) => !url.href.includes("step9"));
});

test("the first Tab leads to the game, and the next moves on from it", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    const { page } = reader;
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.keyboard.press("Tab");
    assert.equal(await focused(), "Skip to the game");
    assert((await page.getByText("Skip to the game").boundingBox()).y >= 0);
    for (const key of ["Enter", "a", "Tab"]) await page.keyboard.press(key);
    assert.deepEqual([(await reader.state()).selected.length, await focused()], [1, "Full screen"]);
});

/** Sends a key as a keyboard of any layout would. */
function keyDown(reader, init) {
    return reader.canvas.dispatchEvent("keydown", init);
}

test("a game hears what the player meant by a key", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    const { table } = await reader.state();
    async function assertSelected(...labels) {
        assert.deepEqual((await reader.state()).selected, labels.map((label) => table[LABELS.indexOf(label)]));
        await reader.press(...labels);
    }

    await t.test("a chord is no letter, but AltGr types one", async () => {
        for (const chord of ["altKey", "ctrlKey", "metaKey"]) {
            await keyDown(reader, { key: "a", code: "KeyA", [chord]: true });
        }
        await assertSelected();
        await keyDown(reader, { key: "a", code: "KeyA", ctrlKey: true, altKey: true, modifierAltGraph: true });
        await assertSelected("a");
    });

    for (const [layout, key, code, label] of [
        ["Russian", "ф", "KeyA", "a"],
        ["Russian", "И", "KeyB", "b"],
        ["Greek", "ψ", "KeyC", "c"],
        ["AZERTY", "a", "KeyQ", "a"],
        ["Dvorak", "e", "KeyD", "e"],
    ]) {
        await t.test(`${key} on a ${layout} keyboard picks card ${label}`, async () => {
            await keyDown(reader, { key, code });
            await assertSelected(label);
        });
    }

    await t.test("a held key is pressed once, and a held arrow again and again", async () => {
        for (const key of ["a", "a", "ArrowRight", "ArrowRight", "ArrowRight"]) await reader.page.keyboard.down(key);
        const { selected, cursor } = await reader.state();
        assert.deepEqual([selected, cursor[0]], [[table[0]], "c"]);
    });
});

test("AZERTY's top row is digits, the number pad has arrows, and Esc closes the help first", async (t) => {
    const reader = await Reader.open(t, "game.html?seed=7");
    await keyDown(reader, { key: "é", code: "Digit2" });
    for (let i = 0; i < 2; i++) await keyDown(reader, { key: "ArrowRight", code: "Numpad6" });
    const { mode, cursor } = await reader.state();
    assert.deepEqual([mode[0], cursor[0]], ["junior", "b"]);

    const hasFocus = () => reader.canvas.evaluate((canvas) => canvas === document.activeElement);
    await reader.press("?");
    assert.deepEqual((await reader.state()).screen, ["help"]);
    await reader.page.keyboard.press("Escape");
    assert.deepEqual([(await reader.state()).screen, await hasFocus()], [["table"], true]);
    await reader.page.keyboard.press("Escape");
    assert.equal(await hasFocus(), false);
});

test("an arrow goes to a game that is in view, begun or not, and otherwise turns the page", async (t) => {
    const reader = await Reader.open(t, CHAPTER);
    const { page } = reader;
    for (const cursor of ["a", "b"]) {
        await page.keyboard.press("ArrowRight");
        assert.match(page.url(), /step9/);
        assert.equal((await reader.state()).cursor[0], cursor);
        await page.locator("main h1").first().click({ position: { x: 700, y: 5 } });
    }
    await page.evaluate(() => scrollTo(0, 2500));
    await page.keyboard.press("ArrowLeft");
    await page.waitForURL((url) => !url.href.includes("step9"));
});
