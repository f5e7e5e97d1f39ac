// Every program loads, draws and takes a move in Firefox and in WebKit too.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Firefox, WebKit, eventually, press } from "./engines.js";
import { origin } from "./server.js";

const PICTURES = ["step1", "step2", "step3", "step4", "step5"];
/** For each game, a key that makes a move. */
const GAMES = {
    step6: "b",
    step7: "b",
    step8: "b",
    step9: "b",
    game: "b",
    concentration: "b",
    pyramid: " ",
    "own-game": "b",
};

/** Runs in the page: the first program's state and picture, once it has started. */
function look() {
    const player = players.get(document.querySelector(".play"));
    if (!player) return null;
    const { canvas } = player.display;
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return {
        state: player.game.program.describe().replace(/^time:.*$/m, ""),
        colours: new Set(pixels).size,
        checksum: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0),
    };
}

/** Runs in the page: where to click on a card, in the window's pixels. */
function findCard() {
    const { display, game } = players.get(document.querySelector(".play"));
    display.canvas.scrollIntoView({ block: "center", behavior: "instant" });
    const box = display.canvas.getBoundingClientRect();
    // Lamps has no `locate`, and its first lamp is in the corner.
    const [x, y] = game.program.locate("a") ?? [50, 50];
    return { x: Math.round(box.left + x * display.zoom), y: Math.round(box.top + y * display.zoom) };
}

function mouse(...actions) {
    return [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }];
}

for (const Engine of [Firefox, WebKit]) {
    describe(Engine.name, () => {
        let browser;
        before(async () => (browser = await Engine.start()));
        after(() => browser?.close());

        async function open(page) {
            await browser.open(`${origin}/course/${page}.html?seed=7`);
            const seen = await eventually("the start", () => browser.evaluate(look));
            assert(seen.colours > 10, "the canvas is blank");
            return seen;
        }

        function changeFrom(old) {
            return eventually("a change", async () => {
                const seen = await browser.evaluate(look);
                return seen.state !== old.state && seen.checksum !== old.checksum && seen;
            });
        }

        for (const page of PICTURES) test(`${page} is drawn`, () => open(page));

        for (const [page, key] of Object.entries(GAMES)) {
            test(`${page} takes a click and a key, and resumes`, async () => {
                const dealt = await open(page);
                await browser.perform(mouse({ type: "pointerMove", ...(await browser.evaluate(findCard)) }));
                const pointedAt = await browser.evaluate(look);
                await browser.perform(mouse({ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }));
                const clicked = await changeFrom(pointedAt);
                await browser.perform(press(key));
                await changeFrom(clicked);
                await browser.open(`${origin}/course/setup.html`);
                assert.notEqual((await open(page)).state, dealt.state);
            });
        }
    });
}
