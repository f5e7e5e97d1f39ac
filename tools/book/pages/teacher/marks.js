// A week's marks, as `class grade` gives them.

import { element, setText } from "../player/dom.js";
import { button, counted } from "../workbench/widgets/button.js";
import { ask, byId, reporting, say } from "./common.js";
import { redraw } from "./forms.js";
import { askForAdjustments, askForWorth } from "./marks-dialogs.js";
import { askForAGradebook, download, results } from "./marks-files.js";

const RELEASES = {
    none: "The students do not see these marks.",
    current: "Each student sees their own marks and your comments, and none of the notes.",
    outdated: "The marks have changed since you released them, and the students still see the old ones.",
};

const choice = element("select");
const progress = element("small", { role: "status" });
const sheet = element("div", { id: "marks" });
const controls = element("div", { class: "controls" }, element("label", {}, "Week ", choice), button("Refresh", reporting(shown)), progress);
byId("marks-view").append(controls, sheet);
choice.addEventListener("change", reporting(() => {
    // Until the new week's marks have come, no button may act on the old week's.
    sheet.replaceChildren();
    results.replaceChildren();
    return shown();
}));

/** Counts the requests, so that only the last is shown. */
let asked = 0;

export async function shown() {
    const own = ++asked;
    setText(progress, "Marking. Work that was never checked takes a moment.");
    try {
        /** @type {Routes.WeekOfMarks | null} */
        const week = await ask(choice.value ? `marks?week=${choice.value}` : "marks");
        if (own === asked) draw(week);
    } finally {
        if (own === asked) setText(progress, "");
    }
}

/** Marks should not stay in a page that may be on a projector, nor come back out of date. */
export function hidden() {
    asked++;
    sheet.replaceChildren();
}

/** @param {Routes.WeekOfMarks | null} week */
function draw(week) {
    if (!week) return sheet.replaceChildren(element("p", {}, "There are no marks yet. Begin a week under Weeks."));
    const { marks, release, stillAtWork } = week;
    choice.replaceChildren(...Array.from({ length: week.weeks }, (_, place) => element("option", {}, String(place + 1))));
    choice.value = String(marks.week);
    const releasing = (/** @type {boolean} */ isReleased) => async () => say((await ask("marks/release", { week: marks.week, isReleased })).message);
    const toRelease = release === "current" ? [] : [action(release === "none" ? "Release to the students" : "Release again", releasing(true), "release")];
    const toTakeBack = release === "none" ? [] : [action("Take back", releasing(false), toRelease.length ? "take back" : "release")];
    redraw(sheet, [
        element("p", {}, marks.layout, stillAtWork ? ` ${counted(stillAtWork, "student")} can still earn points.` : ""),
        element("div", { class: `controls release ${release}` }, element("span", {}, RELEASES[release]), ...toRelease, ...toTakeBack),
        element("div", { class: "controls" },
            action("What tasks are worth", () => askForWorth(week)),
            action("Download the marks", () => download(marks.week, "marks")),
            action("Download the feedback", () => download(marks.week, "feedback")),
            action("Fill in a gradebook", () => askForAGradebook(marks.week))),
        results,
        table(marks),
    ]);
}

/**
 * A button after whose work the marks are shown afresh.
 * @param {string} label
 * @param {() => Promise<unknown>} act
 * @param {string} key Its place, which keeps the focus.
 */
const action = (label, act, key = label) => button(label, reporting(() => act().then(shown)), { "data-key": key });

/** @param {Routes.ClassMarks} marks */
function table(marks) {
    const heading = (/** @type {(Node | string)[]} */ ...words) => element("th", { scope: "col" }, ...words);
    const tasks = (marks.students[0]?.tasks ?? []).map((task) => heading(task.title, element("small", {}, `of ${task.points_possible}`)));
    const total = heading("Total", element("small", {}, `of ${marks.points_possible}`));
    const label = { "aria-label": `The marks of week ${marks.week}` };
    return element("div", { class: "scrolls", role: "region", tabindex: "0", ...label },
        element("table", {},
            element("thead", {}, element("tr", {}, heading("Student", element("small", {}, "Choose one to adjust")), total, ...tasks, heading("Notes"))),
            element("tbody", {}, ...marks.students.map((student) => row(student, marks)))));
}

/**
 * @param {Routes.StudentMarks} student
 * @param {Routes.ClassMarks} marks
 */
function row(student, marks) {
    const hasNamesake = marks.students.some((other) => other !== student && other.name === student.name);
    const name = hasNamesake && student.id ? `${student.name} (${student.id})` : student.name;
    const adjust = action(name, () => askForAdjustments(name, student, marks), student.room_id);
    Object.assign(adjust, { className: "name", ariaLabel: `Adjust: ${name}` });
    return element("tr", {},
        element("th", { scope: "row" }, adjust),
        cell(student, student.excused ? "EX" : undefined),
        ...student.tasks.map((task) => cell(task, undefined, task.status ?? "")),
        element("td", { class: "notes" }, student.notes.join("; ")));
}

/**
 * @param {Routes.Marked} marked
 * @param {string} [points] What stands in their place.
 */
function cell(marked, points = String(marked.points ?? "–"), status = "") {
    const words = [status, marked.adjustment && "adjusted"].filter(Boolean).join(", ");
    const classes = [status === "pass" && "passed", (marked.adjustment || status === "late") && "noted"].filter(Boolean);
    return element("td", { class: classes.join(" ") }, element("b", {}, points), " ", element("small", {}, words));
}
