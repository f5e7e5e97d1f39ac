import assert from "node:assert/strict";
import test from "node:test";
import { Learner, UPDATE_LINE, counter, eventually } from "./learner.js";
import { project } from "./server.js";

const focused = ({ page }) =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

/** Presses a key until what is wanted has the focus. */
async function reach(learner, wanted, key = "Tab", most = 20) {
    const met = [await focused(learner)];
    while (!wanted.test(met.at(-1))) {
        assert(met.length <= most, `${key} does not reach ${wanted}, but only: ${met.join(" | ")}`);
        await learner.page.keyboard.press(key);
        met.push(await focused(learner));
    }
}

test("the keyboard alone edits, plays, checks and goes back to the chapter", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    const { keyboard } = learner.page;
    await learner.reads("State", /clicks: 0/);
    await reach(learner, /^Workbench$/, "Tab", 3);
    await keyboard.press("Enter");
    await keyboard.type("// s?\n");
    await eventually(() => project.read("src/main.rs"), `// s?\n${counter()}`);

    await keyboard.press("Control+Enter");
    await eventually(() => focused(learner), "Counter");
    for (const key of ["s", "ArrowRight"]) await keyboard.press(key);
    await learner.reads("State", /clicks: 2/);
    await keyboard.press("Escape");
    await eventually(() => focused(learner), /^src\/main.rs/);

    await keyboard.press("Escape");
    await reach(learner, /^Check$/, "Shift+Tab");
    await keyboard.press("Enter");
    await learner.reads("Task", /Not yet/);
    await reach(learner, /^More$/);
    await keyboard.press("Enter");
    await reach(learner, /plain editor$/);
    await keyboard.press("Enter");
    assert.equal(await focused(learner), "src/main.rs");

    await reach(learner, /^Height of the picture$/);
    const before = (await learner.canvas.boundingBox()).y;
    await keyboard.press("ArrowUp");
    await eventually(async () => (await learner.canvas.boundingBox()).y < before, true);
    await reach(learner, /^Task/);
    await keyboard.press("ArrowRight");
    await learner.panel("Problems").waitFor();

    await keyboard.press("Control+e");
    assert(await learner.page.evaluate(() => document.querySelector("main").contains(document.activeElement)));
    assert.match(learner.page.url(), /step1.html$/);
});

test("the editor does not take back a focus that has left it at once", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.isIn("main.rs");
    await learner.ask(({ pane }) => {
        pane.editor.focus();
        pane.tabs.focus();
        return new Promise((wake) => setTimeout(wake, 50));
    });
    assert.equal(await focused(learner), "main.rs");
});

test("a screen reader finds every part by name, has the whole file, and is told of an error", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.reads("State", /clicks: 0/);
    const session = await learner.page.context().newCDPSession(learner.page);
    async function tree() {
        const { nodes } = await session.send("Accessibility.getFullAXTree");
        return nodes
            .filter(({ ignored }) => !ignored)
            .map(({ role, name, value }) => ({ role: role.value, name: name?.value.trim(), value: value?.value }));
    }
    const parts = (await tree()).map(({ role, name }) => `${role}: ${name}`);
    const expected = [
        "region: Workbench",
        "combobox: Working on",
        "button: Run",
        "button: Check",
        "tablist: Files",
        "tab: main.rs",
        "application: Counter",
        "tabpanel: Task",
    ];
    assert.deepEqual(
        expected.filter((part) => !parts.includes(part)),
        [],
    );
    assert.deepEqual(
        parts.filter((part) => /^(button|textbox|combobox|tab|separator|link): $/.test(part)),
        [],
    );

    await learner.bench.getByRole("button", { name: /suits a screen reader/ }).press("Enter");
    assert.equal(
        (await tree()).find(({ role, name }) => role === "textbox" && name === "src/main.rs").value,
        counter(),
    );

    await learner.bench.getByRole("textbox", { name: "src/main.rs" }).fill(counter({ update: "missing();" }));
    const spoken = () =>
        learner.bench
            .getByRole("status")
            .allTextContents()
            .then((all) => all.join("\n"));
    await eventually(spoken, new RegExp(`1 error. src/main.rs, line ${UPDATE_LINE}: cannot find function`));
    await learner.bench.getByRole("textbox", { name: "src/main.rs" }).fill(counter());
    await eventually(spoken, /No errors/);
});

for (const colorScheme of ["light", "dark"]) {
    test(`all text has a contrast of 4.5 in the ${colorScheme} theme`, async (t) => {
        const learner = await Learner.open(t, {
            main: `// Note.\n${counter({ update: "let idle = 1; missing();" })}`,
            screen: { colorScheme },
        });
        await learner.panel("Problems").getByText("Error").first().waitFor();
        const faint = await learner.bench.evaluate((bench) => {
            const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
            /** Of these colours, painted one over another. */
            function luminance(colours) {
                for (const colour of colours) Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, 1, 1);
                const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
                    (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
                );
                return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
            }
            const behind = (part) =>
                part ? [...behind(part.parentElement), getComputedStyle(part).backgroundColor] : [];
            const hasText = (part) =>
                part.checkVisibility() && [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
            return [...bench.querySelectorAll("*")].filter(hasText).flatMap((part) => {
                const [ink, paper] = [luminance([getComputedStyle(part).color]), luminance(behind(part))];
                return Math.max(ink / paper, paper / ink) < 4.5 ? [part.textContent] : [];
            });
        });
        assert.deepEqual(faint, []);
    });
}
