// The questions: in a chapter, when they come back, on a slide and on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { LESSONS, PHONE, Reader } from "./site.js";

const question = (page, id) => page.locator(`.question[data-id="${id}"]`);
const choice = (page, id, index) => question(page, id).locator(`.choices > [value="${index}"]`);
const verdict = (page, id) => question(page, id).getByRole("status").innerText();
const go = (page, name) => page.goto(new URL(name, page.url()).href);

test("each choice has its own explanation, by keyboard, and is there after a reload", async (t) => {
    const { page } = await Reader.open(t, "step4.html");
    await page.evaluate(() => {
        window.told = [];
        document.addEventListener("answered", ({ detail }) => window.told.push(detail));
    });
    await choice(page, "moved-card", 1).press("Enter");
    assert.match(await verdict(page, "moved-card"), /^Not so\. A usize is Copy/);
    await choice(page, "moved-card", 0).press("Space");
    assert.match(await verdict(page, "moved-card"), /^Right\. A method that takes self/);
    assert.deepEqual(await page.evaluate(() => window.told), [{ question: "moved-card", choice: 1 }]);

    await page.reload();
    assert.match(await verdict(page, "moved-card"), /^Right\./);
    const heard = await question(page, "moved-card").ariaSnapshot();
    assert.match(heard, /group "Using a card twice"/);
    assert.match(heard, /numbers are copied wrong" \[pressed\]/);
    assert.match(heard, /has taken the card right" \[pressed\]/);

    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    assert.match(await verdict(otherTab, "moved-card"), /^Right\./);
    await page.getByRole("button", { name: "Clear these answers" }).click();
    assert.equal(await verdict(page, "moved-card"), "");
    await question(otherTab, "moved-card").getByText(/^Right\./).waitFor({ state: "hidden" });
});

test("lines are put in order by touch, and a wrong order says which is too early", async (t) => {
    const { page } = await Reader.open(t, "step4.html", PHONE);
    const tap = async (...lines) => {
        for (const line of lines) await choice(page, "before-the-move", line).tap();
    };
    await tap(0, 3, 1, 2);
    assert.match(await verdict(page, "before-the-move"), /^Not so\. Line \w has to .* code \+ … moves the text/);
    await tap(3);
    assert.match(await verdict(page, "before-the-move"), /^So far: \w\. /);
    await tap(1, 2, 3);
    assert.match(await verdict(page, "before-the-move"), /^Right\./);
    await page.reload();
    assert.match(await question(page, "before-the-move").locator("pre").innerText(), /push.*\+=.*len.*"!"/s);
});

test("what one swap would do is not said of an order that has another mistake too", async (t) => {
    const { page } = await Reader.open(t, "step8.html");
    const said = async (...lines) => {
        for (const line of lines) await choice(page, "highest-first", line).click();
        const words = await verdict(page, "highest-first");
        await choice(page, "highest-first", lines[0]).click();
        return words;
    };
    const [sort, reverse] = await Promise.all([0, 1].map((n) => choice(page, "highest-first", n).locator("b").innerText()));
    assert.match(await said(1, 0, 2), /^Not so\. sort puts the places/);
    // Here the cards have gone before `sort` runs.
    const both = `Not so. Line ${reverse} has to come after ${sort}. Even with the rest in place: sort puts`;
    assert.equal((await said(1, 2, 0)).slice(0, both.length), both);
});

test("a missed question comes back with other numbers, until it is right at the first try", async (t) => {
    const { page } = await Reader.open(t, "step4.html");
    const asked = await question(page, "one-digit").locator("pre").innerText();
    for (const index of [2, 0]) await choice(page, "one-digit", index).click();
    await choice(page, "moved-card", 0).click();

    await go(page, "step5.html");
    await choice(page, "seen-before", 0).click();
    assert.notEqual(await question(page, "one-digit").locator("pre").innerText(), asked);
    assert.equal(await page.locator(".again").count(), 1);
    for (const index of [1, 0]) await choice(page, "one-digit", index).click();

    await go(page, "review.html");
    assert.deepEqual(await page.locator(".question:visible").evaluateAll((all) => all.map((q) => q.dataset.id)), [
        "one-digit",
    ]);
    await choice(page, "one-digit", 0).click();
    await page.reload();
    await page.getByText("No question is waiting.").waitFor();
});

test("format 1 is read, a damaged item is not, and each reader has their own", async (t) => {
    const store = () => {
        localStorage.setItem("set-by-step answer - moved-card", '{"format":1,"tried":[2],"isDue":true}');
        localStorage.setItem("set-by-step answer - one-digit", '{"format":1,"tried":');
        localStorage.setItem("set-by-step answer - which-cure", '{"format":1,"tried":[9]}');
    };
    const { page } = await Reader.open(t, "step4.html", {}, (page) => page.addInitScript(store));
    assert.match(await verdict(page, "moved-card"), /^Not so\. It is private to its module/);
    assert.equal((await verdict(page, "one-digit")) + (await verdict(page, "which-cure")), "");
    // This is what a room's server does.
    await page.route("**/served.js", (route) => route.fulfill({ body: 'document.documentElement.dataset.reader = "ann";' }));
    await page.reload();
    assert.equal(await verdict(page, "moved-card"), "");
});

test("on a phone every question fits, in type and buttons that are large enough", async (t) => {
    const { page } = await Reader.open(t, "review.html", PHONE);
    const faults = await page.locator(".question").evaluateAll((questions) =>
        questions.flatMap((root) => {
            root.hidden = false;
            const isSmall = (part) =>
                parseFloat(getComputedStyle(part).fontSize) < 12 || (part.matches("button") && part.offsetHeight < 44);
            const sticksOut = (part) => part.getBoundingClientRect().right > 360;
            const parts = [...root.querySelectorAll(".choices > button, code, img")];
            return parts.some((part) => isSmall(part) || sticksOut(part)) ? [root.dataset.id] : [];
        }),
    );
    assert.deepEqual(faults, []);
});

/** Shows the slide that has a lesson's questions. */
async function showQuestions(page) {
    await page.evaluate(() => {
        const slides = [...document.querySelectorAll(".slide")];
        location.hash = `slide-${1 + slides.findIndex((slide) => slide.querySelector(".question"))}`;
    });
    await page.locator(".slide.current .question.showing").waitFor();
}

test("a slide asks one question at a time, and a clicker gives each answer first", async (t) => {
    const { page } = await Reader.open(t, "lesson2.html");
    const shown = () => page.locator(".slide.current").innerText();
    await showQuestions(page);
    for (const [key, expected] of [
        ["Shift", /^1\. (?!.*(Right\.|2\. A match))/s],
        ["PageDown", /^1\. .*Right\./s],
        ["PageDown", /^2\. (?!.*Right\.)/s],
        ["PageUp", /^1\. .*Right\./s],
        ["PageUp", /^1\. (?!.*Right\.)/s],
    ]) {
        await page.keyboard.press(key);
        assert.match(await shown(), expected);
    }
    await choice(page, "first-arm", 1).click();
    for (let step = 0; step < 8; step++) await page.keyboard.press("PageDown");
    assert.match(await shown(), /^The lesson/);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("answer"))), []);
});

test("every question is on a slide, and fits it with any of its explanations", async (t) => {
    const { page } = await Reader.open(t, "review.html");
    const unseen = new Set(await page.locator(".question").evaluateAll((all) => all.map((root) => root.dataset.id)));
    const overflows = (questions) =>
        questions.map((root) => {
            for (const other of questions) other.classList.toggle("showing", other === root);
            const [slide, verdict] = [root.closest(".slide"), root.querySelector(".verdict")];
            verdict.classList.add("is-wrong");
            const lead = root.querySelector(".lines") ? "Line A has to come after B. Even with the rest in place:" : "";
            const hidden = [...root.querySelectorAll(".explanations > p")].flatMap((explanation) => {
                verdict.innerHTML = `<b>Not so.</b> ${lead} ${explanation.innerHTML}`;
                return [slide.scrollHeight - slide.clientHeight, slide.scrollWidth - slide.clientWidth];
            });
            return [root.dataset.id, Math.max(...hidden)];
        });

    const faults = [];
    for (const lesson of LESSONS) {
        await go(page, `${lesson}.html`);
        await showQuestions(page);
        for (const viewport of [
            { width: 1024, height: 768 },
            { width: 1280, height: 720 },
        ]) {
            await page.setViewportSize(viewport);
            for (const [id, hidden] of await page.locator(".question").evaluateAll(overflows)) {
                if (hidden > 1) faults.push(`${id} is ${hidden} px too large at ${viewport.width}`);
                unseen.delete(id);
            }
        }
    }
    assert.deepEqual([faults, [...unseen]], [[], []]);
});

test("on paper a question has its answer under it", async (t) => {
    const { page } = await Reader.open(t, "step4.html");
    const letter = await choice(page, "moved-card", 0).locator("b").innerText();
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
    assert.match(text, new RegExp(`Answer: ${letter}\\. A method that takes`));
    assert.doesNotMatch(text, /Clear these answers|is Copy ?, but a struct/);
});
