// The dialogs in which the teacher has the last word on a week's marks.

import { element } from "../player/dom.js";
import { askAndPost, field } from "./forms.js";

/** @param {number | null | undefined} points */
const pointsInput = (points) => element("input", { inputmode: "decimal", autocomplete: "off", value: String(points ?? "") });

/**
 * @param {string} name
 * @param {Routes.StudentMarks} student
 * @param {Routes.ClassMarks} marks
 */
export function askForAdjustments(name, student, marks) {
    const total = { ...student, id: null, title: "The total", points_possible: marks.points_possible };
    const parts = [...student.tasks, total].map(({ id, title, points, points_possible, adjustment }) => {
        const [given, comment] = [pointsInput(adjustment?.points), element("input", { value: adjustment?.comment ?? "" })];
        const earned = adjustment ? adjustment.in_place_of : points;
        const legend = `${title}: ${earned === null ? "no mark, out" : `earned ${earned}`} of ${points_possible}`;
        const fields = element("fieldset", { class: "adjustment" }, element("legend", {}, legend), field("Points", given), field("Comment", comment));
        return { task: id, given, comment, fields };
    });
    const advice = element("p", {}, "Your points take the place of those earned. Empty a field to take yours back. The student sees your comments.");
    // Only what was changed is sent, so that this tab undoes nothing that another has done.
    const isChanged = (/** @type {HTMLInputElement} */ input) => input.value !== input.defaultValue;
    const changes = () => parts
        .filter(({ given, comment }) => isChanged(given) || isChanged(comment))
        .map(({ task, given, comment }) => ({ task, points: given.value, comment: comment.value }));
    const question = { title: `${name}, week ${marks.week}`, body: [advice, ...parts.map(({ fields }) => fields)], verb: "Save" };
    return askAndPost(question, "marks/adjust", () => ({ week: marks.week, student: student.room_id, changes: changes() }));
}

/** @param {Routes.WeekOfMarks} week */
export function askForWorth({ marks, isPartial }) {
    const tasks = (marks.students[0]?.tasks ?? []).map((task) => ({ ...task, input: pointsInput(task.points_possible) }));
    const partial = Object.assign(element("input", { type: "checkbox" }), { checked: isPartial });
    const tick = element("label", { class: "tick" }, partial, "Give a share of the points for the checks that pass");
    const question = { title: `What week ${marks.week}'s tasks are worth`, body: [...tasks.map(({ title, input }) => field(title, input)), tick], verb: "Save" };
    const worth = () => Object.fromEntries(tasks.map(({ id, input }) => [id, input.value]));
    return askAndPost(question, "marks/weigh", () => ({ week: marks.week, worth: worth(), isPartial: partial.checked }));
}
