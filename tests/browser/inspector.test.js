// The inspector in a page. What it says is tested where it is written, in src/stage/inspector.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { ROOT } from "./server.js";
import { PHONE, Reader, SITE } from "./site.js";

function button(reader, name) {
    return reader.page.locator(".play").first().getByRole("button", { name, exact: true });
}

function news(reader) {
    return reader.page.locator(".play .news").first().textContent();
}

test("a pixel of a picture is traced to the line of the example that drew it", async (t) => {
    const reader = await Reader.open(t, "step3.html");
    await button(reader, "Inspect").click();
    // Step 3 is 188 units from the left of the inspector, and this is the edge of its first card.
    await reader.canvas.click(await reader.position({ x: 188 + 30.5, y: 84.5 }));
    assert.match(await news(reader), /^Pixel x (29|30), y 8[34], colour 0xFFFDF7, by call 2, fill, examples/);
    const { file, line } = await reader.ask((player) => player.game.program.inspectedLine());
    assert.match(fs.readFileSync(path.join(ROOT, file), "utf8").split("\n")[line - 1], /canvas\.fill\(/);

    await reader.page.keyboard.press("Enter");
    await reader.page.keyboard.press("1");
    assert.match(await news(reader), /^Call 1 of \d+: clear in 0x1F4046/);
    await button(reader, "Inspect").click();
    assert.equal(await reader.canvas.getAttribute("role"), "img");
});

test("on a phone, a game goes back an event by touch, and is whole afterwards", async (t) => {
    const reader = await Reader.open(t, "step9.html?seed=7", PHONE);
    await reader.takeASet();
    const before = await reader.state();
    await button(reader, "Inspect").tap();
    assert.match(await news(reader), /^Event 3 of 3: key .\. It changed: table, selected, .*found/);

    const { rect, text } = await reader.ask(({ game: { program }, display: { canvas } }) => ({
        rect: program.speech().parts.find(({ words }) => words === "Back an event").rect,
        text: (program.wasm.stage_smallest_text() * canvas.clientWidth) / canvas.width,
    }));
    assert(text >= 12, `some text is ${text} pixels high`);
    await reader.canvas.tap(await reader.position({ x: rect[0] + 9, y: rect[1] + 9 }));
    assert.match(await news(reader), /^Event 2 of 3: key .\. It changed: selected/);

    await button(reader, "Inspect").tap();
    await reader.takeASet();
    await reader.reload();
    assert.deepEqual([before.found, (await reader.state()).found], [["1"], ["2"]]);
});

test("the line that drew a pixel can be read, and stays as the mouse travels to it", async (t) => {
    const reader = await Reader.open(t, "step3.html");
    await button(reader, "Inspect").click();
    await reader.canvas.click(await reader.position({ x: 188 + 30.5, y: 84.5 }));
    // A second click lets the pixel go, so that it follows the mouse again.
    await reader.canvas.click(await reader.position({ x: 188 + 30.5, y: 84.5 }));
    const clicked = await reader.ask((player) => player.game.program.inspectedLine());
    await reader.canvas.hover(await reader.position({ x: 188 + 5, y: 5 }));
    await reader.settle();
    assert.deepEqual(await reader.ask((player) => player.game.program.inspectedLine()), clicked);

    await reader.page.getByText(`Show ${clicked.file}, line ${clicked.line}`).click({ timeout: 10_000 });
    assert.match(await reader.page.locator(".inspected-line mark").innerText(), /canvas\.fill\(/);
    await button(reader, "Inspect").click();
    await reader.page.locator(".inspected-line").waitFor({ state: "detached" });
});

test("the site has the files that the inspector names, for each kind of program", async (t) => {
    const reader = await Reader.open(t, "toc.html");
    const files = new Set();
    for (const name of ["step9", "game", "pyramid"]) {
        await reader.page.goto(new URL(`${name}.html`, reader.page.url()).href);
        await reader.started();
        const named = await reader.page.evaluate(() =>
            [...players.values()].flatMap(({ about, game: { program } }) => {
                if (!about.hasInspector) return [];
                program.inspect(true);
                program.escape();
                return Array.from({ length: 10 }, () => (program.play("key 1"), program.inspectedLine()?.file ?? [])).flat();
            }),
        );
        for (const file of named) files.add(file);
    }
    assert(files.size > 3);
    assert.deepEqual([...files].filter((file) => !fs.existsSync(path.join(SITE, "source", file))), []);
});

test("on a phone the menu bar keeps off the inspector, and a jump up the page does not strand it", async (t) => {
    const reader = await Reader.open(t, "step9.html", PHONE);
    const bar = async () => {
        await reader.settle();
        await reader.settle();
        return reader.page.locator("#mdbook-menu-bar").boundingBox();
    };
    await button(reader, "Inspect").tap();
    const { y, height } = await bar();
    assert(y + height <= 0, `the bar is at ${y}`);
    assert.equal(await reader.page.evaluate(() => document.elementFromPoint(180, 25).localName), "canvas");

    await button(reader, "Inspect").tap();
    for (const top of [3000, 4000, 3600]) {
        await reader.page.evaluate((top) => scrollTo({ top, behavior: "instant" }), top);
        assert((await bar()).y <= 0, `at ${top}, the bar is in the middle of the screen`);
    }
});
