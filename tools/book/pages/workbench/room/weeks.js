// A student's weeks: the tasks, their own deadline, and the marks that have been released.

import { element } from "../../player/dom.js";
import { askTheRoom, news } from "./news.js";
import { openSheet } from "./sheet.js";

/** @param {Routes.RoomNews} latest The words on the bar. */
export function weekInBrief({ weeks, marks }) {
    const present = weeks.at(-1);
    if (!present) return "";
    // More time for an earlier week is the deadline that comes first.
    const week = weeks.find(({ due, isOver, isExcused }) => due && !isOver && !isExcused) ?? present;
    const due = week.due && `${week.isOver ? "was due" : "due"} ${week.due}`;
    // Marks may be released early, and must not hide a deadline that is still to come.
    const marked = (week.isOver || !due) && marks.some((released) => released.week === week.number) && "marked";
    const state = week.isExcused ? "excused" : marked || due;
    return [week !== present && `Week ${present.number}.`, `Week ${week.number}${state ? `: ${state}` : ""}`]
        .filter(Boolean)
        .join(" ");
}

export async function showWeeks() {
    /** @type {[Routes.State | null, void]} */
    const [state] = await Promise.all([askTheRoom("state"), news.look()]);
    if (!news.latest || document.querySelector(".room-sheet")) return;
    const { weeks, marks } = news.latest;
    const sections = weeks.map((week) => {
        const released = marks.find((released) => released.week === week.number);
        return element(
            "section",
            { "aria-label": `Week ${week.number}` },
            element("h3", {}, `Week ${week.number}`),
            element("p", {}, terms(week)),
            tableOf(week, state?.tasks ?? [], released?.absent ? undefined : released),
            ...(released ? totalOf(released) : []),
        );
    });
    openSheet("Your weeks", sections.reverse());
}

/** @param {Routes.OwnWeek} week */
function terms({ due, isOver, hasMoreTime, acceptedUntil, isExcused }) {
    if (isExcused) return "You are excused from this week. It is left out of your grade.";
    if (!due) return "It has no deadline, and ends when the next week begins.";
    const sentences = [
        hasMoreTime && "You have been given more time.",
        `It ${isOver ? "was" : "is"} due ${due}.`,
        acceptedUntil && `Your teacher has accepted what you saved until ${acceptedUntil}.`,
        "You can go on after that, but the work is late, and earns nothing unless your teacher accepts it.",
    ];
    return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Routes.OwnWeek} week
 * @param {Routes.Task[]} known
 * @param {Routes.OwnMarks} [released]
 */
function tableOf(week, known, released) {
    const rows = week.tasks.map((id) => {
        const [task, marked] = [known.find((it) => it.id === id), released?.tasks.find((it) => it.id === id)];
        const name = element("th", { scope: "row" }, task?.title ?? marked?.title ?? "", " ", element("code", {}, id));
        if (marked) name.append(...adjustmentOf(marked));
        const cells = [marked?.status ?? task?.standing ?? "", ...(released ? [marked ? outOf(marked) : ""] : [])];
        return element("tr", {}, name, ...cells.map((words) => element("td", {}, words)));
    });
    const headings = ["Task", "How it stands", ...(released ? ["Points"] : [])];
    return element("table", {}, element("tr", {}, ...headings.map((it) => element("th", { scope: "col" }, it))), ...rows);
}

/** @param {Routes.OwnMarks} released */
function totalOf(released) {
    const mark = `Your mark: ${released.excused ? "excused" : outOf(released)}.`;
    const words = released.absent && !released.excused ? "Nothing was handed in, which counts as 0 in the term." : mark;
    return [element("p", {}, element("b", {}, words)), ...adjustmentOf(released)];
}

/** @param {number} points */
const rounded = (points) => Number(points.toFixed(2));

/** @param {Routes.OwnPoints} marked */
const outOf = ({ points, points_possible }) =>
    points === null ? "not marked" : `${rounded(points)} of ${rounded(points_possible)}`;

/** @param {Routes.OwnPoints} marked */
function adjustmentOf({ adjustment }) {
    if (!adjustment) return [];
    const { points, in_place_of, comment } = adjustment;
    const before = in_place_of === null ? "" : `, in place of ${rounded(in_place_of)}`;
    const heading = points === null ? "Your teacher says" : `Your teacher gave ${rounded(points)}${before}`;
    return [element("p", { class: "remark" }, comment ? `${heading}: ${comment}` : `${heading}.`)];
}
