// The weeks: their tasks and deadlines, and the exceptions for single students.

import { element, setText } from "../player/dom.js";
import { button, counted } from "../workbench/widgets/button.js";
import { ask, byId, reporting, say } from "./common.js";
import { redraw } from "./forms.js";
import { askForAWeek, askForMoreTime } from "./weeks-dialogs.js";

const begin = button("Begin the next week", reporting(() => set()));
const clock = element("small");
const list = element("div", { id: "weeks", "data-if-empty": "No week has been set, so everyone has every task." });
byId("weeks-view").append(element("div", { class: "controls" }, begin, clock), list);

export async function shown() {
    /** @type {Routes.Weeks} */
    const all = await ask("weeks");
    const unfolded = new Set([...list.querySelectorAll("details[open]")].map((details) => details.id));
    setText(begin, `Begin week ${all.weeks.length + 1}`);
    setText(clock, `By the room's clock, it is ${all.now}.`);
    const articles = all.weeks.toReversed().map((week) => article(week, all));
    for (const details of articles.flatMap((one) => [...one.querySelectorAll("details")])) details.open = unfolded.has(details.id);
    redraw(list, articles);
    return all;
}

/**
 * The dialog starts from the weeks as they are now, and not as this tab first saw them.
 * @param {number} [number] None, for the next.
 */
async function set(number) {
    const all = await shown();
    await askForAWeek(number ?? all.weeks.length + 1, all);
    await shown();
}

/**
 * @param {Routes.WeekAsSet} week
 * @param {Routes.Weeks} all
 */
function article(week, { tasks }) {
    const { number, due, ended, students } = week;
    const change = button("Change", reporting(() => set(number)), { "aria-label": `Change week ${number}`, "data-key": `change ${number}` });
    const withoutOne = ended ? `It had no deadline, so it ended when the next began: ${ended.words}.` : "It has no deadline. It ends when you begin the next.";
    const task = (/** @type {string} */ id) => element("li", {}, `${tasks.find((it) => it.id === id)?.title ?? ""} `, element("small", {}, id));
    const exceptions = students.filter((student) => inWords(student)).length;
    return element("article", { "aria-label": `Week ${number}` },
        element("div", { class: "controls" }, element("h2", {}, `Week ${number}`), change),
        element("p", {}, due ? `Due by ${due.words}.` : withoutOne, week.isCatchingUpOpen ? " Catching up is open." : ""),
        element("ul", {}, ...week.tasks.map(task)),
        element("details", { id: `exceptions-${number}` },
            element("summary", {}, `More time, excuses and late work${exceptions ? `: ${counted(exceptions, "student")}` : ""}`),
            element("table", {}, element("tbody", {}, ...students.map((student) => row(week, student))))));
}

/**
 * @param {Routes.WeekAsSet} week
 * @param {Routes.Exception} student
 */
function row(week, student) {
    const { id, name, accepted, isExcused } = student;
    /** @type {(key: string, label: string, act: () => Promise<unknown>) => HTMLElement} */
    const action = (key, label, act) => button(label, reporting(() => act().then(shown)), { "aria-label": `${label}: ${name}`, "data-key": `${key} ${week.number} ${id}` });
    const post = (/** @type {object} */ change) => async () => say((await ask("exception", { week: week.number, student: id, ...change })).message);
    return element("tr", {},
        element("th", { scope: "row" }, name),
        element("td", {}, inWords(student)),
        element("td", { class: "controls" },
            action("time", "More time", () => askForMoreTime(week, student)),
            action("excuse", isExcused ? "Count it" : "Excuse", post({ isExcused: !isExcused })),
            action("accept", accepted ? "Refuse late work" : "Accept late work", post({ isAccepted: !accepted }))));
}

/** @param {Routes.Exception} student */
function inWords({ due, accepted, isExcused }) {
    const sentences = [isExcused && "Excused.", due && `Has until ${due.words}.`, accepted && `Late work accepted, up to ${accepted.words}.`];
    return sentences.filter(Boolean).join(" ");
}
