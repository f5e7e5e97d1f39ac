// The three games, each finished by touch alone on a screen 360 pixels wide, and measured as it goes.

import assert from "node:assert/strict";
import test from "node:test";
import { LABELS, PHONE, Reader, SIDEWAYS } from "./site.js";

/** A second tap on one spot counts as a double click unless this long has passed. */
const DOUBLE_CLICK = 450;

/** Runs in the page: the picture's smallest text and its buttons in CSS pixels, and its words. */
function measure(player) {
    player.paint();
    const { program } = player.game;
    const { canvas, zoom } = player.display;
    const { news, parts } = program.speech();
    const buttons = parts.filter((part) => part.rect);
    return {
        text: (program.wasm.stage_smallest_text() * canvas.getBoundingClientRect().width) / canvas.width,
        buttons: buttons.map(({ words, key, rect: [x, y, width, height] }) => ({
            words,
            key,
            middle: [x + width / 2, y + height / 2],
            side: Math.min(width, height) * zoom,
        })),
        words: `${news}\n${/^message:.*$/m.exec(program.describe())}`,
    };
}

/** Runs in the page: lets `time` pass, and gives the place in the window of a card or of a point. */
function aim(player, [target, time]) {
    player.act((program) => program.play(`wait ${time}`));
    const { canvas, zoom } = player.display;
    canvas.scrollIntoView({ block: "center", behavior: "instant" });
    const [x, y] = Array.isArray(target) ? target : player.game.program.locate(target);
    const { left, top } = canvas.getBoundingClientRect();
    return [left + x * zoom, top + y * zoom];
}

/** A player with one finger, who checks after each tap that the screen is fit for it. */
class Finger {
    static async open(t, page) {
        const reader = await Reader.open(t, `${page}?seed=7`, { ...PHONE, deviceScaleFactor: 1 });
        const finger = Object.assign(new Finger(), { reader });
        await finger.check();
        return finger;
    }

    async check() {
        const { text, buttons, words } = await this.reader.ask(measure);
        assert(text >= 12, `some text is ${text} pixels high`);
        assert(buttons.length > 0);
        for (const { words, side } of buttons) assert(side >= 44, `${words} is ${side} across`);
        assert.doesNotMatch(words, /\b(press|type|click)\b/i);
        this.buttons = buttons;
    }

    /** Reloads, which plays the whole game again, and gives its status. */
    async statusAfterReload() {
        await this.reader.reload();
        return (await this.reader.state()).status[0];
    }

    /** Lets time pass for the game, without making the test wait. */
    wait(milliseconds) {
        return this.reader.ask((player, time) => player.act((program) => program.play(`wait ${time}`)), milliseconds);
    }

    /** Taps a card by its name, or a point of the drawing. */
    async tap(target) {
        const [x, y] = await this.reader.ask(aim, [target, DOUBLE_CLICK]);
        await this.reader.page.touchscreen.tap(x, y);
        await this.check();
    }

    /** Taps the button that is drawn for this key, or that has this label. */
    tapButton(name) {
        const button = this.buttons.find(({ key, words }) => key === name || words === name);
        assert(button, `${name} is not among ${this.buttons.map(({ words }) => words)}`);
        return this.tap(button.middle);
    }
}

test("the finished game is played through the deck", async (t) => {
    const finger = await Finger.open(t, "game.html");
    await finger.tapButton("Hint");
    let state = await finger.reader.state();
    for (; state.status[0] === "playing"; state = await finger.reader.state()) {
        for (const code of state.sets[0].split("+")) await finger.tap(code);
    }
    assert.deepEqual([state.status, state.deck, state.misses], [["over"], ["0"], ["0"]]);
    await finger.wait(10_000);
    await finger.check();
    await finger.tapButton("Menu");
    await finger.tapButton("How to play");
    assert.deepEqual((await finger.reader.state()).screen, ["help"]);
    assert.equal(await finger.statusAfterReload(), "over");
});

test("Concentration is won", async (t) => {
    const finger = await Finger.open(t, "concentration.html");
    const labels = new Map();
    for (const [place, label] of [...LABELS.slice(0, 16)].entries()) {
        await finger.tap(label);
        const word = (await finger.reader.state()).table[place];
        labels.set(word, [...(labels.get(word) ?? []), label]);
    }
    await finger.wait(2000);
    for (const label of [...labels.values()].flat()) await finger.tap(label);
    assert.deepEqual((await finger.reader.state()).status, ["won"]);
    await finger.wait(10_000);
    await finger.check();
    assert.equal(await finger.statusAfterReload(), "won");
});

test("Pyramid is won by following its hints", async (t) => {
    const finger = await Finger.open(t, "pyramid.html");
    while ((await finger.reader.state()).status[0] === "playing") {
        await finger.tapButton("h");
        const { hint, free } = await finger.reader.state();
        assert.doesNotMatch(hint[0], /^un/);
        for (const word of hint[0].split("+")) {
            const isCard = free.some((entry) => entry.endsWith(`=${word}`));
            await (isCard ? finger.tap(word) : finger.tapButton("space"));
        }
    }
    assert.equal(await finger.statusAfterReload(), "won");
});

test("turning the phone changes the layout, and keeps the game", async (t) => {
    const reader = await Reader.open(t, "game.html?seed=7", PHONE);
    const [a, b, c] = (await reader.state()).sets[0].split("+");
    await reader.tapCard(a);
    await reader.page.setViewportSize(SIDEWAYS);
    await reader.page.waitForFunction((canvas) => canvas.width > canvas.height, await reader.canvas.elementHandle());
    assert((await reader.canvas.boundingBox()).height <= SIDEWAYS.height + 0.5);
    assert(await reader.page.getByText("Hold the phone upright").first().isVisible());
    await reader.tapCard(b);
    await reader.page.setViewportSize(PHONE.viewport);
    await reader.reload();
    await reader.tapCard(c);
    assert.deepEqual((await reader.state()).found, ["1"]);
});

test("a step shows its message and its buttons as HTML", async (t) => {
    const reader = await Reader.open(t, "step8.html?seed=7", PHONE);
    for (const label of "abc") await reader.tapCard(label);
    const message = reader.page.locator(".play .parts p").first();
    assert.match(await message.textContent(), /^Not a set/);
    assert(await message.evaluate((p) => p.clientWidth > 200 && parseFloat(getComputedStyle(p).fontSize) >= 12));

    for (const button of await reader.page.locator(".play button:not(.card)").all()) {
        const { width, height } = await button.boundingBox();
        assert(Math.min(width, height) >= 44);
    }
    await reader.page.getByRole("button", { name: "New game" }).tap();
    assert.deepEqual((await reader.state()).seed, ["8"]);
});

for (const [phone, prepare] of [
    ["a phone", () => {}],
    ["a phone with no requestFullscreen", () => delete Element.prototype.requestFullscreen],
]) {
    test(`a game fills the screen of ${phone}, and leaves it`, async (t) => {
        const reader = await Reader.open(t, "game.html?seed=7", PHONE, (page) => page.addInitScript(prepare));
        const place = reader.page.locator(".play").first();
        await reader.page.getByRole("button", { name: "Full screen" }).first().tap();
        await reader.settle();
        assert.deepEqual(await place.boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
        await reader.tapCard("a");
        assert.equal((await reader.state()).selected.length, 1);
        await reader.page.getByRole("button", { name: "Leave full screen" }).tap();
        assert.notEqual(await place.evaluate((place) => getComputedStyle(place).position), "fixed");
    });
}

for (const [name, viewport] of [
    ["step9.html", PHONE.viewport],
    ["game.html", { width: 360, height: 560 }],
    ["step9.html", { width: 640, height: 360 }],
]) {
    test(`full screen shrinks nothing in ${name}, at ${viewport.width} by ${viewport.height}`, async (t) => {
        const noFullScreen = (page) => page.addInitScript(() => delete Element.prototype.requestFullscreen);
        const reader = await Reader.open(t, `${name}?seed=7`, { ...PHONE, viewport }, noFullScreen);
        for (const place of await reader.page.locator(".play").all()) {
            const width = async () => {
                await reader.settle();
                await reader.settle();
                return (await place.locator(".display canvas").boundingBox()).width;
            };
            const before = await width();
            await place.getByRole("button", { name: "Full screen" }).tap();
            const after = await width();
            assert(after >= before - 1, `it went from ${before} to ${after} pixels`);
            assert.equal(await place.evaluate((place) => place.scrollLeft), 0);
            await place.getByRole("button", { name: "Leave full screen" }).tap();
        }
    });
}
