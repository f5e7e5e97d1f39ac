// What a screen reader is given. These tests know only the browser's accessibility tree.

import assert from "node:assert/strict";
import test from "node:test";
import { Reader } from "./site.js";

const CARD = /^([a-u]): (one|two|three) (red|green|blue) (open|striped|solid) (\w+?)s?$/;

/** The part of Chromium's accessibility tree that belongs to the page's first program. */
class ScreenReader {
    static async open(t, address) {
        const reader = await Reader.open(t, address);
        return Object.assign(new ScreenReader(), {
            reader,
            cdp: await reader.page.context().newCDPSession(reader.page),
        });
    }

    async nodes() {
        const { result } = await this.cdp.send("Runtime.evaluate", { expression: "document.querySelector('.play')" });
        const { nodes } = await this.cdp.send("Accessibility.queryAXTree", { objectId: result.objectId });
        const read = ({ role, name, properties = [], ...node }) => ({
            ...node,
            ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
            role: role.value,
            name: name?.value ?? "",
        });
        return nodes.filter((node) => !node.ignored).map(read);
    }

    async text() {
        return (await this.nodes()).map(({ name }) => name).join("\n");
    }

    /** What the live region says. There has to be exactly one. */
    async news() {
        const nodes = await this.nodes();
        const live = nodes.filter((node) => node.live === "polite");
        assert.equal(live.length, 1);
        return nodes.find((node) => node.parentId === live[0].nodeId)?.name ?? "";
    }

    async cards() {
        const buttons = (await this.nodes()).filter(({ role, name }) => role === "button" && CARD.test(name));
        return buttons.map((node) => {
            const [, letter, ...features] = CARD.exec(node.name);
            return { ...node, letter, features };
        });
    }

    /** A screen reader presses a button by its default action, and not with the mouse. */
    async activate({ backendDOMNodeId: backendNodeId }) {
        const { object } = await this.cdp.send("DOM.resolveNode", { backendNodeId });
        const functionDeclaration = "function () { this.focus(); this.click(); }";
        await this.cdp.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
    }
}

function threes(cards) {
    return cards.flatMap((a, i) => cards.slice(0, i).flatMap((b, j) => cards.slice(0, j).map((c) => [a, b, c])));
}

function isSet(three) {
    return [0, 1, 2, 3].every((feature) => new Set(three.map((card) => card.features[feature])).size !== 2);
}

/** Runs in the page: takes set after set by its buttons, and gives the first time that focus is lost. */
function playToTheEnd({ game, place }) {
    const line = (name) => new RegExp(`^${name}: (.*)$`, "m").exec(game.program.describe())[1].split(" ");
    while (line("status")[0] === "playing") {
        const table = line("table");
        const places = line("sets")[0].split("+").map((code) => table.indexOf(code));
        for (const index of places.sort((a, b) => a - b)) {
            const cards = [...place.querySelectorAll("button.card")];
            const card = cards.find(({ textContent }) => textContent.charCodeAt(0) === 97 + index);
            card.focus();
            card.click();
            if (!place.contains(document.activeElement)) return `with ${table.length} places, at ${card.textContent}`;
        }
    }
    return null;
}

for (const page of ["game.html", "step8.html", "step9.html"]) {
    test(`${page} is played from the tree alone`, async (t) => {
        const ear = await ScreenReader.open(t, `${page}?seed=7`);

        await t.test("it has the game's title and not the still picture's, and lists the keys", async () => {
            assert.match((await ear.nodes()).find(({ role }) => role === "application").name, /^(Step [89]|Set by)/);
            assert.match(await ear.text(), /^arrows: Move from card to card$/m);
        });

        await t.test("a miss is explained each time", async () => {
            const miss = threes(await ear.cards()).find((three) => !isSet(three));
            for (let time = 0; time < 2; time++) {
                await ear.reader.press(...miss.map(({ letter }) => letter));
                assert.match(await ear.news(), /Not a set/i);
            }
        });

        await t.test("a set is taken, with a sentence for each move", async () => {
            const set = threes(await ear.cards()).find(isSet);
            const heard = [await ear.news()];
            for (const card of set) {
                await ear.activate(card);
                heard.push(await ear.news());
                const selected = (await ear.cards()).filter(({ pressed }) => pressed === "true");
                assert.equal(selected.length, (heard.length - 1) % 3);
            }
            assert.equal(new Set(heard).size, 4, heard.join("\n"));
            assert(heard[1].includes(set[0].features.join(" ")), heard[1]);
            assert.deepEqual((await ear.reader.state()).found, ["1"]);
            const names = (await ear.cards()).map(({ name }) => name);
            assert(names.length >= 12 && set.every(({ name }) => !names.includes(name)));
        });

        // Step 8 does not list its sets.
        if (page !== "step8.html") {
            await t.test("the focus stays in the game while the table shrinks", async () => {
                assert.equal(await ear.reader.ask(playToTheEnd), null);
            });
        }

        await t.test("each new deal is announced", async () => {
            for (const seed of [8, 9]) {
                await ear.reader.press("0");
                assert.match(await ear.news(), new RegExp(`^A new deal: seed ${seed}\\.`));
            }
        });
    });
}

test("a puzzle's answers are nowhere in the page", async (t) => {
    const ear = await ScreenReader.open(t, "game.html?seed=7");
    await ear.reader.press("3");
    assert.equal((await ear.cards()).length, 12);
    const html = await ear.reader.page.locator(".play").first().innerHTML();
    assert.doesNotMatch(html, /[123][RGB][LSF][DSO]|\b[a-l], [a-l] and [a-l]\b/);
});

test("Concentration's covered cards are not named", async (t) => {
    const ear = await ScreenReader.open(t, "concentration.html?seed=7");
    const before = await ear.text();
    await ear.reader.press("a");
    const [word] = (await ear.reader.state()).table;
    assert(!before.includes(word));
    assert((await ear.news()).includes(word), await ear.news());
});

test("Pyramid says what each move did", async (t) => {
    const ear = await ScreenReader.open(t, "pyramid.html?seed=7");
    await ear.reader.press("Space");
    assert.match(await ear.news(), /of (clubs|diamonds|hearts|spades)/);
});

test("the drawing steps describe their cards", async (t) => {
    for (const step of [1, 2, 3]) {
        const ear = await ScreenReader.open(t, `step${step}.html`);
        assert.match((await ear.nodes()).find(({ role }) => role === "image").name, /cards/);
    }
    for (const step of [4, 5]) {
        const ear = await ScreenReader.open(t, `step${step}.html`);
        const cards = (await ear.text()).match(
            /(one|two|three) (red|green|blue) (open|striped|solid) (rectangle|X|O)/g,
        );
        assert.equal(new Set(cards).size, 81);
    }
});
