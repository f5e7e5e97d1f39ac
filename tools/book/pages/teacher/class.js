// Who is at which task, and what is going wrong.

import { element, setText } from "../player/dom.js";
import { counted } from "../workbench/widgets/button.js";
import { byId, show } from "./common.js";
import { openStudent } from "./student.js";

const MOST_MISTAKES = 5;

const faults = element("ul", { id: "faults" });
const stuck = element("ul", { id: "stuck", "data-if-empty": "Nobody." });
const commonest = element("ul", { id: "mistakes", "data-if-empty": "None." });
const attendance = element("h2");
const headings = ["Student", "Working on", "Passed", "Active", "What is wrong"].map((name) => element("th", {}, name));
const table = element("tbody", { id: "students" });

/** @type {(title: string, list: HTMLElement) => HTMLElement} */
const summary = (title, list) => element("div", {}, element("h2", {}, title), list);
byId("class-view").append(
    element("div", { class: "summaries" },
        summary("Cannot reach their work", faults),
        summary("Stuck for ten minutes", stuck),
        summary("The commonest errors now", commonest)),
    attendance,
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), table),
);

/** @type {Map<string, Routes.Student>} */
let latest = new Map();

/** @param {Routes.Overview} overview */
export function update({ week, students, mistakes }) {
    latest = new Map(students.map((student) => [student.id, student]));
    const here = students.filter((student) => student.isHere).length;
    setText(attendance, `${here} of ${counted(students.length, "student")} at work`);
    setText(headings[2], week ? `Passed in week ${week}` : "Passed");

    // A row is made again only when the class changes, so that the focus stays on a name.
    const isInPlace = (/** @type {Routes.Student} */ student, /** @type {number} */ place) =>
        nameButton(student).isEqualNode(table.rows[place].cells[0].firstChild);
    if (students.length !== table.rows.length || !students.every(isInPlace)) table.replaceChildren(...students.map(emptyRow));
    students.forEach((student, place) => fill(table.rows[place], student));

    show(faults, students.flatMap(({ name, fault }) => (fault ? [item(name, fault)] : [])));
    const longestFirst = students.toSorted((a, b) => (b.stuck?.minutes ?? 0) - (a.stuck?.minutes ?? 0));
    show(stuck, longestFirst.flatMap(stuckItem));
    show(commonest, mistakes.slice(0, MOST_MISTAKES).map(({ count, words }) => item(counted(count, "student"), words)));
}

/** @type {(who: string, what: string) => HTMLElement} */
const item = (who, what) => element("li", {}, element("b", {}, who), `: ${what}`);

/** @param {Routes.Student} student */
function emptyRow(student) {
    const cells = headings.slice(1).map(() => element("td"));
    return element("tr", {}, element("th", { scope: "row" }, nameButton(student)), ...cells);
}

/**
 * @param {HTMLTableRowElement} row
 * @param {Routes.Student} student
 */
function fill(row, student) {
    const { task, title, file, fault, mistake } = student;
    const work = task ? `${title} (${task})` : (file ?? "");
    const texts = fault ? ["", "unknown", "", fault] : [work, passes(student), lastActive(student), mistake ?? ""];
    texts.forEach((text, place) => setText(row.cells[place + 1], text));
    row.className = fault || student.stuck ? "stuck" : student.isHere ? "" : "away";
}

/** @param {Routes.Student} student */
function nameButton({ id, name }) {
    const button = element("button", { class: "name", value: id }, name);
    button.addEventListener("click", () => openStudent(/** @type {Routes.Student} */ (latest.get(id))));
    return button;
}

/** @param {Routes.Student} student */
function stuckItem(student) {
    if (!student.stuck) return [];
    const { minutes, tries, summary } = student.stuck;
    const checks = tries > 0 ? ` and ${counted(tries, "check")}` : "";
    const words = `, at ${student.task ?? student.file} for ${minutes} minutes${checks}: ${summary}`;
    return [element("li", {}, nameButton(student), words)];
}

/** @param {Routes.Student} student */
function passes({ passed, late, outOf, isExcused }) {
    return `${passed} of ${outOf}${late ? `, and ${late} late` : ""}${isExcused ? " (excused)" : ""}`;
}

/** @param {Routes.Student} student */
function lastActive({ minutesIdle: minutes }) {
    if (minutes === null) return "not yet";
    if (minutes === 0) return "now";
    const hours = Math.floor(minutes / 60);
    if (hours >= 24) return `${counted(Math.floor(hours / 24), "day")} ago`;
    return `${hours ? counted(hours, "hour") : counted(minutes, "minute")} ago`;
}
