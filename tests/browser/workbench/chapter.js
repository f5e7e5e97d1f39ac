import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Reader } from "../site.js";
import { Learner, counter, eventually } from "./learner.js";
import { project } from "./server.js";

test("a listing makes its file, ticks the lines that are typed, and shows the difference", async (t) => {
    // Whoever has passed a later step is not told what they lack of this one.
    for (const folder of ["milestones", "history"]) project.remove(folder);
    const learner = await Learner.open(t, { main: counter() });
    const listing = learner.page.locator(`.change[data-file="src/layout.rs"]`).first();
    const lines = (await listing.locator("ins.line").allTextContents()).filter((line) => /^\w/.test(line));
    await listing.getByRole("button", { name: "Make layout.rs" }).click();
    await learner.isIn("layout.rs");

    const [right, wrong] = [lines.at(-1), lines.at(-1).replace(/\d/, "77")];
    await learner.write(lines.with(-1, wrong).join("\n"));
    await listing.getByText("Your file lacks 1 line of this").waitFor();
    assert.equal(await listing.locator(".typed").count(), lines.length - 1);
    await listing.getByRole("button", { name: "Compare" }).click();
    await eventually(() => learner.panel("Compare").locator(".difference del").allTextContents(), [`− ${wrong}`]);
    assert((await learner.panel("Compare").locator("ins").allTextContents()).includes(`+ ${right}`));

    await learner.write(lines.join("\n").replaceAll(" = ", "="));
    await listing.getByText("In your file").waitFor();
});

test("a scratch copy runs by itself, keeps its changes, and can be started again", async (t) => {
    const learner = await Learner.open(t, { main: counter({ felt: "0x010203" }) });
    await learner.seesFelt(0x010203);
    await learner.page.getByRole("button", { name: "Try 1a" }).first().click();
    await learner.seesFelt(0x1f4046);
    await learner.write((await learner.code()).replace("0x1F4046", "0x405060"));
    await learner.seesFelt(0x405060);
    await learner.page.reload();
    await learner.seesFelt(0x405060);
    await learner.fromMenu("Start this scratch copy again…");
    await learner.confirm("Start again");
    await learner.seesFelt(0x1f4046);
    assert.equal(project.read("src/main.rs"), counter({ felt: "0x010203" }));
});

test("an exercise stays open while something is looked up, and the game follows the chapter", async (t) => {
    const learner = await Learner.open(t, { main: counter(), chapter: "step2.html" });
    const isOn = (id) => eventually(() => learner.bench.getByLabel("Working on").inputValue(), id);
    await isOn("game2");
    await learner.turnTo("step1.html");
    await learner.page.getByRole("button", { name: "Open step1a_grid" }).click();
    await isOn("step1a_grid");
    await learner.turnTo("errors.html");
    await isOn("step1a_grid");
    await learner.turnTo("step3.html");
    await isOn("game3");
});

for (const width of [1366, 1024]) {
    test(`at ${width} pixels the chapter and the workbench lie side by side, and nothing sticks out`, async (t) => {
        const learner = await Learner.open(t, { main: counter(), screen: { viewport: { width, height: 650 } } });
        await learner.seesFelt(0x1f4046);
        const [text, bench] = [await learner.page.locator("main").boundingBox(), await learner.bench.boundingBox()];
        assert(text.x + text.width <= bench.x && text.width > 0.35 * width);
        const outside = await learner.bench.locator("button:visible, select, canvas").evaluateAll((parts) => {
            return parts
                .filter(
                    (part) =>
                        part.getBoundingClientRect().right > innerWidth ||
                        part.getBoundingClientRect().bottom > innerHeight,
                )
                .map((part) => part.outerHTML);
        });
        assert.deepEqual(outside, []);

        await learner.press("Hide the workbench");
        await learner.page.reload();
        await learner.page.getByRole("button", { name: "Workbench", exact: true }).waitFor();
        assert(!(await learner.bench.isVisible()));
    });
}

test("at 800 pixels the chapter and the workbench take turns", async (t) => {
    const learner = await Learner.open(t, { main: counter(), screen: { viewport: { width: 800, height: 650 } } });
    const opener = learner.page.getByRole("button", { name: "Workbench", exact: true });
    await opener.waitFor();
    assert(!(await learner.bench.isVisible()));
    await opener.click();
    await learner.seesFelt(0x1f4046);
    assert.deepEqual(await learner.bench.boundingBox(), { x: 0, y: 0, width: 800, height: 650 });
    await learner.keys("Control+e");
    await learner.bench.waitFor({ state: "hidden" });
});

test("a phone gets the book as it always was", async (t) => {
    const { page } = await Learner.open(t, { screen: PHONE });
    await page.locator(".play canvas").first().waitFor();
    await page.waitForLoadState("networkidle");
    assert.equal(await page.locator("[class*=workbench], link[href*='workbench/']").count(), 0);
});

test("the static site says how to get the workbench, and asks for no server", async (t) => {
    const reader = await Reader.open(t, "step1.html");
    await reader.page.getByText("cargo book --project my-set").first().waitFor();
    assert(!reader.downloads.some((name) => ["state", "ace.js"].includes(name)));
});
