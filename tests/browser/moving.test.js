// A game that moves by itself: held keys, the mouse button, and a replay that is the same game.

import assert from "node:assert/strict";
import test from "node:test";
import { Reader, nativePicture } from "./site.js";

/** Opens the chapter with Paddle as its only program. */
async function openPaddle(t) {
    const reader = await Reader.open(t, "own-game.html", {}, (page) =>
        page.route("**/own-game.html", async (route) => {
            const response = await route.fetch();
            await route.fulfill({ response, body: (await response.text()).replace('class="play" data-program="lamps"', "") });
        }),
    );
    await reader.canvas.scrollIntoViewIfNeeded();
    await reader.canvas.focus();
    return reader;
}

const recording = (reader) => reader.ask((player) => player.game.program.recording());
const recorded = async (reader, verb) => (await recording(reader)).split("\n").filter((line) => line.split(" ")[0] === verb);

test("a key is held until it comes up, or the focus goes", async (t) => {
    const reader = await openPaddle(t);
    const { keyboard } = reader.page;
    await keyboard.down("ArrowLeft");
    await keyboard.down("ArrowLeft");
    await reader.until(({ paddle }) => paddle[0] === "40");
    assert.deepEqual(await recorded(reader, "keyup"), []);
    await keyboard.up("ArrowLeft");
    await keyboard.down("ArrowRight");
    await reader.canvas.blur();
    await reader.settle();
    assert.deepEqual(await recorded(reader, "keyup"), ["keyup left", "keyup right"]);
});

test("a rally replays to the same score and pixels, in the page and outside it", async (t) => {
    const reader = await openPaddle(t);
    const { mouse } = reader.page;
    const { x, y } = await reader.canvas.boundingBox();
    await mouse.move(x + 100, y + 300);
    await mouse.down();
    await mouse.move(x + 270.5, y + 300, { steps: 5 });
    await mouse.move(x + 600, y + 300);
    await mouse.up();
    await mouse.move(x + 50, y + 300);
    await reader.until(({ message }) => message.length > 0);
    assert.equal((await recorded(reader, "mouseup")).length, 1);

    const state = await reader.state();
    assert.deepEqual(state.paddle, ["270"]);
    assert.notDeepEqual(state.score, ["0"]);
    await reader.assertShows(nativePicture("paddle", [], await recording(reader)));
    await reader.reload();
    assert.deepEqual(await reader.state(), state);
});

test("a game that outgrows its recording says so, and comes back as it was last kept", async (t) => {
    const reader = await openPaddle(t);
    await reader.page.keyboard.down("ArrowLeft");
    await reader.until(({ paddle }) => paddle[0] === "40");
    await reader.page.keyboard.up("ArrowLeft");
    await reader.ask((player) => player.game.program.play("key x\n".repeat(100_000)));
    await reader.canvas.click();
    assert.match(await reader.page.locator(".play .fault").textContent(), /too long to keep/);
    await reader.reload();
    assert.deepEqual((await reader.state()).paddle, ["40"]);
});
