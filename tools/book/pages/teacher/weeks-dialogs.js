// Asks for a week's tasks and its deadline, or for one student's own deadline.

import { element } from "../player/dom.js";
import { headingOf, placeOf } from "../workbench/chapters.js";
import { askAndPost, field } from "./forms.js";

/**
 * @param {number} number That of a week, or of the next.
 * @param {Routes.Weeks} all
 */
export function askForAWeek(number, { weeks, tasks, now, revision }) {
    const week = weeks.find((one) => one.number === number);
    const due = timeField(week?.due);
    const isOpen = Object.assign(element("input", { type: "checkbox" }), { checked: Boolean(week?.isCatchingUpOpen) });
    /** @param {Routes.Weeks["tasks"][number]} task */
    const choice = ({ id, title }) => {
        const box = Object.assign(element("input", { type: "checkbox", value: id }), { checked: Boolean(week?.tasks.includes(id)) });
        const other = weeks.findLast((one) => one !== week && one.tasks.includes(id));
        return tick(box, `${title} `, element("small", {}, other ? `${id}, in week ${other.number}` : id));
    };
    const chapters = new Set(tasks.map((task) => task.chapter).toSorted((a, b) => placeOf(a) - placeOf(b)));
    const choices = element("div", { class: "tasks" }, ...[...chapters].map((chapter) =>
        element("fieldset", {}, element("legend", {}, headingOf(chapter)), ...tasks.filter((task) => task.chapter === chapter).map(choice))));

    const last = weeks.at(-1);
    const body = [
        !week && last && !last.due ? element("p", {}, `Week ${last.number} has no deadline, so this ends it.`) : "",
        field("Deadline, if any", due),
        element("p", {}, element("small", {}, `By the room's clock, it is ${now}.`)),
        tick(isOpen, "Let them catch up on this week's steps too. That gives them the book's program."),
        choices,
    ];
    const question = week ? { title: `Change week ${number}`, body, verb: "Save" } : { title: `Begin week ${number}`, body, verb: "Begin" };
    const ticked = () => [...choices.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
    return askAndPost(question, "weeks", () => ({ number, revision, tasks: ticked(), due: due.value, isCatchingUpOpen: isOpen.checked }));
}

/**
 * @param {Routes.WeekAsSet} week
 * @param {Routes.Exception} student
 */
export function askForMoreTime(week, student) {
    const due = timeField(student.due);
    const usual = week.due ?? week.ended;
    const advice = `${usual ? `The others have until ${usual.words}.` : "The week has no deadline yet."} Leave it empty for the same as they have.`;
    const question = { title: `More time for ${student.name}`, body: [field("Their own deadline", due), element("p", {}, advice)], verb: "Save" };
    return askAndPost(question, "exception", () => ({ week: week.number, student: student.id, due: due.value }));
}

/**
 * A browser gives what is typed there with no zone, and the room reads it in its own.
 * @param {Routes.Moment | null} [moment]
 */
const timeField = (moment) => element("input", { type: "datetime-local", step: "any", value: moment?.typed.replace(/:00$/, "") ?? "" });

/** @type {(box: HTMLInputElement, ...label: (Node | string)[]) => HTMLElement} */
const tick = (box, ...label) => element("label", { class: "tick" }, box, element("span", {}, ...label));
