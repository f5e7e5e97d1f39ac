// Who is at which task, and what is going wrong.

import { element, setText } from "../player/dom.js";
import { byId, counted, show } from "./common.js";
import { openStudent } from "./student.js";

const MOST_MISTAKES = 5;
const COLUMNS = ["Student", "Working on", "Passed", "Active", "What is wrong"];

byId("class-view").append(
    element("div", { class: "summaries" },
        element("div", {}, element("h2", {}, "Stuck for ten minutes"), element("ul", { id: "stuck", "data-if-empty": "Nobody." })),
        element("div", {}, element("h2", {}, "The commonest errors now"), element("ul", { id: "mistakes", "data-if-empty": "None." }))),
    element("h2", { id: "attendance" }),
    element("table", {},
        element("thead", {}, element("tr", {}, ...COLUMNS.map((name) => element("th", {}, name)))),
        element("tbody", { id: "students" })),
);

/** @type {Map<string, Routes.Student>} */
let latest = new Map();
/** @type {Map<string, HTMLTableRowElement>} */
const rows = new Map();

/** @param {Routes.Overview} overview */
export function update({ students, mistakes, tasks }) {
    latest = new Map(students.map((student) => [student.id, student]));
    const here = students.filter((student) => student.isHere).length;
    setText(byId("attendance"), `${here} of ${counted(students.length, "student")} at work`);

    const titles = new Map(tasks.map(({ id, title }) => [id, `${title} (${id})`]));
    for (const student of students) {
        const row = rows.get(student.id) ?? addRow(student);
        const work = titles.get(student.task ?? "") ?? student.file ?? "";
        const texts = [work, `${student.passed} of ${student.outOf}`, lastActive(student), student.mistake ?? ""];
        texts.forEach((text, place) => setText(row.cells[place + 1], text));
        row.className = student.stuck ? "stuck" : student.isHere ? "" : "away";
    }

    const longestFirst = students.toSorted((a, b) => (b.stuck?.minutes ?? 0) - (a.stuck?.minutes ?? 0));
    show(byId("stuck"), longestFirst.flatMap(stuckItem));
    const item = (/** @type {typeof mistakes[0]} */ { count, words }) => {
        return element("li", {}, element("b", {}, counted(count, "student")), `: ${words}`);
    };
    show(byId("mistakes"), mistakes.slice(0, MOST_MISTAKES).map(item));
}

/** @param {Routes.Student} student */
function addRow(student) {
    const cells = Array.from({ length: 4 }, () => element("td"));
    const row = element("tr", {}, element("th", { scope: "row" }, nameButton(student)), ...cells);
    rows.set(student.id, row);
    return byId("students").appendChild(row);
}

/** @param {Routes.Student} student */
function nameButton({ id, name }) {
    const button = element("button", { class: "name" }, name);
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
function lastActive({ minutesIdle: minutes }) {
    if (minutes === null) return "not yet";
    if (minutes === 0) return "now";
    const hours = Math.floor(minutes / 60);
    if (hours >= 24) return `${counted(Math.floor(hours / 24), "day")} ago`;
    return `${hours ? counted(hours, "hour") : counted(minutes, "minute")} ago`;
}
