import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Learner, UPDATE_LINE, counter, eventually } from "./learner.js";
import { project } from "./server.js";

test("an error is marked at its line, with our advice and a link that leads somewhere", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.write(counter({ update: "let _ = self.clicks * 196.0;" }));
    await learner
        .panel("Problems")
        .getByText(/as f32/)
        .first()
        .waitFor();
    await learner.keys("Control+End");
    await learner.panel("Problems").getByRole("button").first().click();
    await eventually(() => learner.bench.locator(".ace_gutter-cell.ace_error").allTextContents(), [`${UPDATE_LINE}`]);
    await learner.bench.locator(".underlined.is-error").waitFor();

    await learner.panel("Problems").getByRole("link", { name: "When the compiler says no" }).click();
    await eventually(() => learner.page.locator(":target").textContent(), "Whole numbers and fractions");
    await learner.write(counter());
    await learner.reads("Problems", /no complaint/);
    assert.equal(await learner.bench.locator(".underlined").count(), 0);
});

for (const editor of ["full", "plain"]) {
    test(`the ${editor} editor indents, finds, replaces, formats and undoes`, async (t) => {
        const learner = await Learner.open(t, { main: "" });
        const { page } = learner;
        await learner.isIn("main.rs");
        if (editor === "plain") await learner.fromMenu("Use the plain editor");
        await learner.append('fn main() {\nlet gap=1; println!("{gap} é 🂡");');
        await learner.keys("Enter", "Shift+Home", "Backspace");
        await page.keyboard.type("}");
        const typed = await learner.code();
        assert.match(typed, /^fn main\(\) \{\n {4}let gap=1; println!\("\{gap\} é 🂡"\);\n *\}$/);

        await learner.keys("Control+s");
        const tidy = `fn main() {\n    let gap = 1;\n    println!("{gap} é 🂡");\n}\n`;
        await eventually(() => learner.code(), tidy);
        await learner.keys("Control+z");
        await eventually(() => project.read("src/main.rs"), typed);
        await learner.keys("Control+Shift+z");
        assert.equal(await learner.code(), tidy);

        await learner.keys("Control+f");
        await page.keyboard.type("gap");
        await learner.sees(/^\d of 2$/);
        await learner.bench.getByLabel("Replace with").fill("margin");
        await learner.press("Replace all");
        await eventually(() => project.read("src/main.rs"), tidy.replaceAll("gap", "margin"));
        await learner.keys("Control+z");
        await eventually(() => project.read("src/main.rs"), tidy);
    });
}

test("a new file asks for its mod line, a bad name is refused, and a deleted file is kept", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.press("New file");
    await learner.page.getByLabel("Name", { exact: true }).fill("../../away.rs");
    await learner.page.keyboard.press("Enter");
    await eventually(() => learner.page.getByRole("dialog").getByRole("alert").textContent(), /\w/);
    await learner.confirm("Cancel");

    await learner.newFile("layout");
    await learner.sees("mod layout;");
    await learner.append("// mistyped");
    await learner.fromMenu("Delete this file…");
    await learner.confirm("Delete");
    await learner.isIn("main.rs");
    assert.deepEqual(project.list("src"), ["main.rs"]);
    const deleted = await learner.openVersion("Deleted", "The whole project");
    await deleted.getByRole("button", { name: "Bring back before" }).click();
    await learner.isIn("layout.rs");
    assert.equal(await learner.code(), "// mistyped");
});

const SNAPSHOT_TEST = `#[test]
fn seen() {
    use set_by_step::testing::{assert_picture, picture};
    assert_picture!("seen", picture(Size::new(40.0, 30.0), |canvas| canvas.clear(Ink::rgb(0xFF))));
}
`;

test("a new snapshot hides no failed test, and cannot be accepted once the code has changed", async (t) => {
    const failing = "#[test]\nfn sums() {\n    assert_eq!(1 + 1, 3);\n}\n";
    const learner = await Learner.open(t, { main: counter() + SNAPSHOT_TEST + failing });
    const accept = learner.panel("Tests").getByRole("button", { name: /^Accept/ });
    await learner.press("Test");
    await learner.reads("Tests", /^A test fails.*✗ sums/);
    assert(await accept.isEnabled());
    await learner.append("// changed");
    await learner.sees("The code has changed since. Test again.");
    assert(await accept.isDisabled());
});

test("a new snapshot is shown, and passes once it is accepted", async (t) => {
    const learner = await Learner.open(t, { main: counter() + SNAPSHOT_TEST });
    await learner.press("Test");
    await learner.reads("Tests", /Is it right\?/);
    assert.equal(
        await learner
            .panel("Tests")
            .getByRole("img")
            .evaluate((image) => image.decode().then(() => image.naturalWidth)),
        40,
    );
    await learner
        .panel("Tests")
        .getByRole("button", { name: /^Accept/ })
        .click();
    await learner.reads("Tests", /No test fails[^]*1 passed/);
});

test("the download has the change that was just typed", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.append("// last");
    const [download] = await Promise.all([
        learner.page.waitForEvent("download"),
        learner.fromMenu("Download the project"),
    ]);
    assert.match(download.suggestedFilename(), /\.zip$/);
    assert(fs.readFileSync(await download.path()).includes("src/main.rs"));
    assert(project.read("src/main.rs").endsWith("// last"));
});

test("the library's reference opens in a tab of its own", async (t) => {
    const learner = await Learner.open(t, { main: counter() });
    await learner.press("More");
    const link = learner.bench.getByRole("link", { name: "The library's reference" });
    const [tab] = await Promise.all([learner.page.context().waitForEvent("page"), link.click()]);
    await tab.getByRole("heading", { name: /Crate set_by_step/ }).waitFor();
});
