// A game is kept over reloads, tabs and visits, and storage that cannot be trusted gives a fresh one.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { PHONE, Reader } from "./site.js";

/** The state, but for the clock, which runs until the page has gone. */
async function position(reader) {
    return { ...(await reader.state()), time: undefined };
}

/** Opens `address` in another tab of the same browser. */
async function newTab(reader, address) {
    const tab = new Reader(await reader.page.context().newPage());
    tab.page.on("pageerror", (error) => reader.faults.push(error.message));
    await tab.page.goto(new URL(address, reader.page.url()).href);
    await tab.started();
    return tab;
}

function hasFocus(reader) {
    return reader.canvas.evaluate((canvas) => canvas === document.activeElement);
}

test("the daily puzzle and its settings outlast their tab, take the keys at once, and can be undone", async (t) => {
    const first = await Reader.open(t, "index.html");
    await first.press("4", "6", "7");
    await first.takeASet();
    await first.takeASet();
    const before = await position(first);
    assert.deepEqual([before.found, before.theme, before.marks], [["2"], ["light"], ["on"]]);

    const elsewhere = await newTab(first, "toc.html");
    await first.page.close();
    const second = await newTab(elsewhere, "index.html");
    assert.deepEqual(await position(second), before);
    await second.reload();
    assert.deepEqual(await position(second), before);
    await second.page.keyboard.press("z");
    assert.deepEqual((await second.state()).found, ["1"]);
});

test("two tabs show one game, and neither loses a move of the other's", async (t) => {
    const one = await Reader.open(t, "game.html");
    await one.takeASet();
    const other = await newTab(one, "game.html");
    await other.takeASet();
    await one.until(({ found }) => found[0] === "2");

    // A tab that is hidden does not follow, and has an old game when it is closed.
    await other.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await one.takeASet();
    await one.settle();
    assert.deepEqual((await other.state()).found, ["2"]);
    await other.page.goto("about:blank");
    await one.reload();
    assert.deepEqual((await one.state()).found, ["3"]);
});

test("an address with a seed always shows that deal, and leaves the player's own game alone", async (t) => {
    const own = await Reader.open(t, "game.html");
    await own.takeASet();
    const before = await position(own);

    const linked = await newTab(own, "game.html?seed=7");
    await linked.press("a", "0", "b");
    assert.doesNotMatch(linked.page.url(), /seed/);
    const next = await position(linked);
    await linked.reload();
    assert.deepEqual([next.seed, await position(linked)], [["8"], next]);

    await linked.page.goto(new URL("?seed=7", linked.page.url()).href);
    await linked.started();
    assert.deepEqual((await linked.state()).seed, ["7"]);
    await own.reload();
    assert.deepEqual(await position(own), before);
});

/** What release 0.1.0 stored, at noon on 14 March 2027. */
const FORMAT_1 = JSON.parse(fs.readFileSync(new URL("data/format-1.json", import.meta.url), "utf8"));

for (const { what, address, isPhone, key, value } of FORMAT_1) {
    test(`format 1 is taken over, and played on: ${what}`, async (t) => {
        const reader = await Reader.open(t, address, isPhone ? PHONE : {}, async (page) => {
            await page.clock.setFixedTime(Date.parse("2027-03-14T12:30:00Z"));
            const storeOnce = (entry) => (window.name ||= String(sessionStorage.setItem(...entry)));
            await page.addInitScript(storeOnce, [key, value]);
        });
        const lines = (state) => state.split("\n").filter((line) => !/^(time|message):/.test(line));
        const state = await reader.ask((player) => player.game.program.describe());
        assert.deepEqual(lines(state), lines(JSON.parse(value).state));

        await reader.press("e");
        const played = await position(reader);
        await reader.reload();
        assert.deepEqual([await position(reader), await hasFocus(reader)], [played, true]);
        const stores = await reader.page.evaluate(() => [sessionStorage, localStorage].map(Object.keys));
        const counts = stores.map((names) => names.filter((name) => name.startsWith("set-by-step")).length);
        assert.deepEqual(counts, [0, 1]);
    });
}

test("Reset starts a step again, for good", async (t) => {
    const reader = await Reader.open(t, "step6.html");
    const dealt = await reader.state();
    await reader.press("a", "b", "c");
    await reader.page.getByRole("button", { name: "Reset" }).first().click();
    await reader.until(({ table }) => !table.includes("--"));
    assert.equal(await reader.page.locator(".play .news").first().textContent(), "Started again.");
    await reader.reload();
    assert.deepEqual(await reader.state(), dealt);
});

test("Reset reaches every tab, and none brings the old game back as it closes", async (t) => {
    const one = await Reader.open(t, "step6.html");
    const dealt = await one.state();
    await one.press("a", "b", "c");
    const other = await newTab(one, "step6.html");
    await other.page.evaluate(() => void (window.heard = new Promise((done) => addEventListener("storage", done))));
    await one.page.getByRole("button", { name: "Reset" }).first().click();
    await other.page.evaluate(() => window.heard.then(() => {}));
    await other.page.goto("about:blank");
    await one.reload();
    assert.deepEqual(await one.state(), dealt);

    const third = await newTab(one, "step6.html");
    await one.press("a", "b", "c");
    await third.until(({ table }) => table.includes("--"));
    await one.page.getByRole("button", { name: "Reset" }).first().click();
    await third.until(({ table }) => !table.includes("--"));
});

test("a lesson's game is its tab's own, and a slide can start it afresh", async (t) => {
    const reader = await Reader.open(t, "lesson9.html");
    await reader.takeASet();
    assert.deepEqual((await (await newTab(reader, "lesson9.html")).state()).found, ["0"]);
    await reader.ask((player) => player.place.dispatchEvent(new Event("restart")));
    await reader.until(({ found }) => found[0] === "0");
});

test("until a game is begun, each visit deals afresh", async (t) => {
    const reader = await Reader.open(t, "index.html");
    const seed = () => reader.ask((player) => player.game.program.setup.seed);
    const first = await seed();
    for (let visits = 0; (await seed()) === first; visits++) {
        assert(visits < 2);
        await reader.reload();
    }
    for (const page of ["game.html", "concentration.html", "pyramid.html"]) {
        const html = await (await reader.page.request.get(new URL(page, reader.page.url()).href)).text();
        assert.doesNotMatch(/<div class="play"[^>]*>/.exec(html)[0], /data-seed/);
    }
});

const DAMAGE = {
    "is no JSON": () => "{",
    "is a number": () => "7",
    "has a later format": (stored) => JSON.stringify({ ...stored, format: 3 }),
    "has no seed": (stored) => JSON.stringify({ ...stored, seed: null }),
    "has no state": (stored) => JSON.stringify({ ...stored, state: 7 }),
    "has a script that cannot be read": (stored) => JSON.stringify({ ...stored, script: "jump" }),
    "has a script that leads elsewhere": (stored) => JSON.stringify({ ...stored, script: "key a" }),
};

test("a damaged game gives a fresh one, with the settings if they can be read", async (t) => {
    const reader = await Reader.open(t, "game.html?seed=7");
    await reader.press("6", "7");
    await reader.takeASet();
    const [[name, text]] = await reader.page.evaluate(() =>
        Object.entries(localStorage).filter(([name]) => name.startsWith("set-by-step")),
    );
    assert.equal(JSON.parse(text).format, 2);

    /** Runs in the page, and loads the game as a new visit would. */
    async function load({ place }, entry) {
        localStorage.setItem(...entry);
        const { Game } = await import("./player/game.js");
        return (await Game.load(place, "programs/set-by-step.wasm", 0)).program.describe();
    }
    assert.match(await reader.ask(load, [name, text]), /^found: 1$/m);
    for (const [fault, damage] of Object.entries(DAMAGE)) {
        const state = await reader.ask(load, [name, damage(JSON.parse(text))]);
        assert.match(state, /^found: 0$[^]*^seed: 7$/m, fault);
        assert.equal(/^theme: light\nmarks: on$/m.test(state), /script|seed/.test(fault), fault);
    }
});

test("a game is played all the same where storage is refused", async (t) => {
    function refuse() {
        for (const method of ["getItem", "setItem", "removeItem"]) {
            const usual = Storage.prototype[method];
            Storage.prototype[method] = function (name, value) {
                if (name.startsWith("set-by-step")) throw new DOMException("refused", "SecurityError");
                return usual.call(this, name, value);
            };
        }
    }
    const reader = await Reader.open(t, "step9.html?seed=7", {}, (page) => page.addInitScript(refuse));
    await reader.takeASet();
    assert.deepEqual((await reader.state()).found, ["1"]);
    await reader.reload();
    assert.deepEqual((await reader.state()).found, ["0"]);
});
