// The finished game, Concentration and Pyramid, each played to its end in its page, and part two.

import assert from "node:assert/strict";
import test from "node:test";
import { LABELS, Reader, nativePicture } from "./site.js";

test("the front page's game plays a puzzle to its end", async (t) => {
    const reader = await Reader.open(t, "index.html?seed=7");
    await reader.canvas.focus();
    await reader.page.keyboard.press("3");
    const { table, sets } = await reader.state();
    for (const card of sets.flatMap((set) => set.split("+"))) {
        await reader.page.keyboard.press(LABELS[table.indexOf(card)]);
    }
    const { status, found } = await reader.state();
    assert.deepEqual([status, found], [["over"], ["6"]]);
});

test("Concentration is won by a player who clicks and remembers", async (t) => {
    const reader = await Reader.open(t, "concentration.html?seed=7");
    const click = async (place) => {
        const middle = { x: 172 + 136 * (place % 4), y: 84 + 136 * Math.floor(place / 4) };
        await reader.canvas.click(await reader.position(middle));
    };
    const seen = [];
    for (let place = 0; place < 16; place++) {
        await click(place);
        seen.push((await reader.state()).table[place]);
    }
    // The first pass may end on a miss, whose two cards cannot be picked until they are covered.
    await reader.until(({ selected }) => selected.length === 0);
    for (const word of new Set(seen)) {
        await click(seen.indexOf(word));
        await click(seen.lastIndexOf(word));
    }
    assert.deepEqual((await reader.state()).status, ["won"]);
});

test("Pyramid has the native deal, and is won by following its hints", async (t) => {
    const reader = await Reader.open(t, "pyramid.html?seed=7");
    await reader.unshrink();
    await reader.assertShows(nativePicture("pyramid", ["--seed", "7"]));
    await reader.canvas.focus();
    while ((await reader.state()).status[0] === "playing") {
        await reader.page.keyboard.press("h");
        const { hint, free } = await reader.state();
        assert.doesNotMatch(hint[0], /^un/);
        for (const word of hint[0].split("+")) {
            await reader.page.keyboard.press(free.find((entry) => entry.endsWith(`=${word}`))?.[0] ?? "Space");
        }
    }
    assert.deepEqual((await reader.state()).status, ["won"]);
});

test("each step of part two plays in its page, from one file", async (t) => {
    const sizes = [];
    for (let step = 1; step <= 7; step++) {
        const { page } = await Reader.open(t, `pixel${step}.html`);
        const place = page.locator(`.play[data-program="pixel${step}"]`).first();
        assert.equal(await place.getAttribute("data-source"), "programs/pixel-steps.wasm");
        sizes.push(await place.evaluate((place) => players.get(place).about.wide.width));
    }
    assert.deepEqual(sizes, [620, 620, 620, 620, 996, 996, 996]);

    const reader = await Reader.open(t, "pixel7.html?seed=7");
    const { table } = await reader.state();
    const fits = (cards) => [0, 1, 2, 3].every((i) => new Set(cards.map((card) => card[i])).size !== 2);
    const triples = table.flatMap((a, i) => table.slice(0, i).flatMap((b, j) => table.slice(0, j).map((c) => [a, b, c])));
    await reader.press(...triples.find(fits).map((card) => LABELS[table.indexOf(card)]));
    await reader.canvas.click(await reader.position({ x: 100, y: 60 }));
    const after = await reader.state();
    assert.deepEqual([after.found, after.selected], [["1"], [after.table[0]]]);

    const notes = () => reader.canvas.evaluate((c) => c.getContext("2d").getImageData(0.7 * c.width, c.height / 3, 99, 99).data.join());
    const advice = await notes();
    await reader.page.keyboard.down("Space");
    await reader.settle();
    assert.notEqual(await notes(), advice);
    await reader.page.keyboard.up("Space");
    await reader.settle();
    assert.equal(await notes(), advice);
});
