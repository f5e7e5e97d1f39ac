// A sitting's questions, and how the class has answered them.

import { element } from "../player/dom.js";
import { ask, byId, reporting, show } from "./common.js";

const chooser = element("select");
const controls = element("p", { class: "controls", hidden: "" },
    element("label", {}, "Sitting ", chooser),
    "Each student's first answer counts. A tick marks the right one.");
const list = element("div", { id: "answers", "data-if-empty": "Nobody has answered a question yet." });
byId("questions-view").append(controls, list);

/** @type {Routes.Overview["questions"]} */
let tallies = [];
/** @type {Map<string, Routes.Question[]>} The questions of each sitting that has been looked at. */
const sittings = new Map();

/** @param {Routes.Overview} overview */
export function update({ questions }) {
    tallies = questions;
    const answered = [...new Set(tallies.map(({ sitting }) => sitting))];
    // Once a sitting is on the projector, it stays until the teacher chooses another.
    const chosen = chooser.value || answered.at(-1);
    show(chooser, answered.map((sitting) => element("option", {}, sitting)));
    controls.hidden = !chosen;
    if (!chosen) return;
    if (chooser.value !== chosen) chooser.value = chosen;
    reporting(draw)();
}

async function draw() {
    const sitting = chooser.value;
    if (!sittings.has(sitting)) sittings.set(sitting, (await ask(`questions?${new URLSearchParams({ sitting })}`)).questions);
    // Another may have been chosen meanwhile.
    show(list, (sittings.get(chooser.value) ?? []).flatMap(card));
}

/**
 * @param {Routes.Question} question
 * @param {number} place
 */
function card({ id, title, prompt, code, choices }, place) {
    const counts = tallies.find((tally) => tally.id === id)?.counts;
    // On the projector, one that nobody has come to would give its answer away.
    if (!counts) return [];
    const all = counts.reduce((sum, count) => sum + count, 0);
    const counted = choices.map((choice, index) => ({ ...choice, isRight: index === 0, count: counts[index] }));
    const rows = counted.toSorted((a, b) => (a.letter ?? "").localeCompare(b.letter ?? "")).map((choice) => {
        const { letter, words, picture, isRight, count } = choice;
        const face = picture ? [element("img", { src: picture, alt: words })] : withCode(words);
        const tick = element("span", { role: "img", "aria-label": "right" }, "✓");
        const bar = element("meter", { value: String(count), max: String(all), "aria-hidden": "true" });
        return element("li", { class: isRight ? "right" : "wrong" },
            element("b", {}, letter ?? "", isRight ? tick : ""),
            element("span", { class: "face" }, ...face),
            element("span", { class: "count" }, bar, String(count)));
    });
    return [element("article", { "aria-label": title },
        element("h2", {}, `${place + 1}. ${title} `, element("small", {}, `${counts[0]} of ${all} right`)),
        element("p", {}, ...withCode(prompt)),
        element("pre", {}, code),
        element("ul", { class: choices[0].picture ? "pictures" : "words" }, ...rows))];
}

/** @param {string} sentence */
function withCode(sentence) {
    return sentence.split("`").map((piece, place) => (place % 2 ? element("code", {}, piece) : piece));
}

chooser.addEventListener("change", reporting(draw));
