// Starts a page's questions. A chapter's are remembered, and a missed one comes back with other
// numbers: under the questions of later sittings, and on the page that holds them all. A lesson's
// are for the projector, and leave no trace.
/* global hljs, path_to_root */

import { Answers } from "./answers.js";
import { Question } from "./question.js";

const WAITING_PAGE = "review.html";
/** So that the old questions do not crowd out the new. */
const MOST_BROUGHT_BACK = 2;

/**
 * @param {ParentNode} parent
 * @returns {HTMLElement[]}
 */
function questionsIn(parent) {
    return [...parent.querySelectorAll(":scope > .question")].map((root) => /** @type {HTMLElement} */ (root));
}

/** @param {HTMLElement} block */
function startInChapter(block) {
    let hasBegun = false;
    /** @param {Question} question */
    function remember({ id, tried }) {
        const before = Answers.get(id);
        const isFirst = before.tried.length === 0;
        // In a room, the workbench tells the teacher. Clearing the answers does not make another the first.
        const choice = before.untold ?? tried[0];
        const untold = "reader" in document.documentElement.dataset ? choice : null;
        Answers.update(id, isFirst ? { tried, isDue: tried[0] !== 0, untold } : { tried });
        if (isFirst) document.dispatchEvent(new CustomEvent("answered", { detail: { question: id, choice } }));
        // Not sooner, or the page would move under a reader who is only passing.
        if (!hasBegun) bringBack(block);
        hasBegun = true;
    }
    const questions = questionsIn(block).map((root) => new Question(root, remember));
    const restore = () => questions.forEach((question) => question.restore(Answers.get(question.id).tried));
    restore();
    // Another tab has answered one, or cleared it.
    addEventListener("storage", ({ key }) => {
        const changed = questions.find(({ id }) => Answers.item(id) === key);
        changed?.restore(Answers.get(changed.id).tried);
    });

    const clear = Object.assign(document.createElement("button"), { textContent: "Clear these answers" });
    clear.addEventListener("click", () => {
        for (const { id } of questions) Answers.update(id, { tried: [] });
        restore();
    });
    const link = Object.assign(document.createElement("a"), { href: path_to_root + WAITING_PAGE });
    link.textContent = "A question that you miss will come back.";
    block.append(Object.assign(document.createElement("p"), { className: "ending" }));
    block.lastElementChild?.append(link, clear);
}

/**
 * Adds questions that were missed in earlier sittings.
 * @param {HTMLElement} block
 */
async function bringBack(block) {
    // A browser fetches nothing from a disk. There, and with no connection, the link still serves.
    if (location.protocol === "file:") return;
    const response = await fetch(path_to_root + WAITING_PAGE).catch(() => null);
    const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
    const due = questionsIn(page.querySelector(".waiting") ?? page).filter(
        ({ dataset: { id = "", sitting } }) =>
            Number(sitting) < Number(block.dataset.sitting) &&
            Answers.get(id).isDue &&
            !document.querySelector(`.again[data-id="${id}"]`),
    );
    for (const root of due.slice(0, MOST_BROUGHT_BACK)) {
        block.querySelector(".ending")?.before(root);
        hljs.highlightBlock(root.querySelector("pre > code"));
        askAgain(root);
    }
}

/** @param {HTMLElement} root */
function askAgain(root) {
    root.classList.add("again");
    new Question(root, ({ id, tried }) => Answers.update(id, { isDue: tried.some((choice) => choice !== 0) }));
}

/** @param {HTMLElement} block */
function startWaiting(block) {
    const count = Object.assign(document.createElement("p"), { className: "waiting-count" });
    block.before(count);
    questionsIn(block).forEach(askAgain);
    for (const root of questionsIn(block)) root.hidden = !Answers.get(root.dataset.id ?? "").isDue;
    const due = questionsIn(block).filter((root) => !root.hidden).length;
    count.textContent = due > 1 ? `${due} questions are waiting.` : `${due ? "One" : "No"} question is waiting.`;
    block.hidden = false;
}

/**
 * A slide shows one question at a time. A step forward gives its answer, and the next moves on.
 * @param {HTMLElement} block
 */
function startInLesson(block) {
    const questions = questionsIn(block).map((root) => new Question(root, () => {}));
    let current = 0;
    const show = () => questions.forEach(({ root }, index) => root.classList.toggle("showing", index === current));
    document.addEventListener("slidestep", (event) => {
        const { detail: step, target } = /** @type {CustomEvent<string>} */ (event);
        if (!(target instanceof Element && target.contains(block))) return;
        const question = questions[current];
        if (step === "next" && !question.isSolved) question.restore([...question.tried, 0]);
        else if (step === "next" && current < questions.length - 1) current++;
        else if (step === "back" && question.isSolved) question.restore([]);
        else if (step === "back" && current > 0) current--;
        else return;
        event.preventDefault();
        show();
    });
    show();
}

for (const block of document.querySelectorAll("div.questions")) {
    const start = block.matches(".waiting") ? startWaiting : block.closest(".plan") ? startInLesson : startInChapter;
    start(/** @type {HTMLElement} */ (block));
}
