// The figures that move, in their chapters. tests/book/moving.rs has what they say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Reader } from "./site.js";

for (const [name, chapter, key] of [
    ["place", 1, "ArrowLeft"],
    ["odometer", 4, "9"],
    ["owner", 4, "5"],
    ["edges", 6, "ArrowLeft"],
    ["shuffles", 7, "1"],
    ["third", 9, "1"],
    ["search", 9, "1"],
]) {
    test(`the figure "${name}" has a phone's width, and follows a finger and a key`, async (t) => {
        const { page } = await Reader.open(t, `step${chapter}.html`, PHONE);
        const place = page.locator(`.play[data-flags="figure=${name}"]`);
        const canvas = place.locator("canvas");
        const news = () => place.getByRole("status").first().textContent();
        await canvas.scrollIntoViewIfNeeded();
        assert.equal((await canvas.boundingBox()).width, 360);

        const first = await news();
        await canvas.tap({ position: { x: 320, y: 300 } });
        const second = await news();
        assert.notEqual(second, first);
        await canvas.press(key);
        assert.notEqual(await news(), second);
    });
}
