// Steps 8 and 9 on a phone, whose one layout the page shows in pieces.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Reader } from "./site.js";

/** The sizes of the smallest text on the table and in the panel, from `table.rs` and `answers.rs`. */
const [CARD_LABEL, LIST_LABEL] = [20, 13];
const PANEL_WIDTH = 360;

for (const step of [8, 9]) {
    test(`at 360 px, step ${step} has all its cards in view and no text under 12 px`, async (t) => {
        const reader = await Reader.open(t, `step${step}.html`, PHONE);
        const place = reader.page.locator(".play").first();
        const zoom = await reader.ask((player) => player.display.zoom);
        assert(CARD_LABEL * zoom >= 12, `a card's label is ${CARD_LABEL * zoom} px`);
        const { x } = await reader.canvas.boundingBox();
        assert(x + 20 * zoom >= 0 && x + 600 * zoom <= 360, "the table is cut off");

        const panel = await place.locator("canvas.panel").boundingBox();
        assert((LIST_LABEL * panel.width) / PANEL_WIDTH >= 12 && panel.x >= 0 && panel.x + panel.width <= 360);
        for (const words of await place.locator(".parts > p, .parts > button:not(.card)").all()) {
            assert(await words.evaluate((node) => node.clientHeight !== 1 && parseFloat(getComputedStyle(node).fontSize) >= 12));
        }
        assert.equal(await reader.page.evaluate(() => document.documentElement.scrollWidth), 360);
    });
}

test("on a phone, the list of sets follows the game", async (t) => {
    const reader = await Reader.open(t, "step9.html", PHONE);
    /** How many small cards there are down the list's first column, by their paper. */
    const listed = () =>
        reader.page.locator("canvas.panel").evaluate((panel, width) => {
            const { data } = panel.getContext("2d").getImageData((27 * panel.width) / width, 0, 1, panel.height);
            const paper = Array.from({ length: panel.height }, (_, y) => data[4 * y] > 250 && y > panel.height / 8);
            return paper.filter((isPaper, y) => isPaper && !paper[y - 1]).length;
        }, PANEL_WIDTH);

    const counts = new Set();
    for (let move = 0; move < 3; move++) {
        const { sets } = await reader.state();
        await reader.settle();
        assert.equal(await listed(), sets.length > 4 ? Math.ceil(sets.length / 2) : sets.length);
        counts.add(sets.length);
        for (const card of sets[0].split("+")) await reader.tapCard(card);
    }
    assert(counts.size > 1, "the list never changed");
});

test("a wide screen shows the picture whole, and no copy", async (t) => {
    const { page } = await Reader.open(t, "step9.html");
    assert(await page.locator("canvas.panel").isHidden());
});
