// The weeks, and their tasks.

import { element } from "../player/dom.js";
import { headingOf, placeOf } from "../workbench/chapters.js";
import { ask, byId, reporting, say } from "./common.js";

const week = element("div", { id: "week" });
byId("weeks-view").append(
    element("p", {}, "Tick this week's tasks. Everyone keeps their work, and the tasks of earlier weeks."),
    week,
    element("p", { class: "controls pinned" }, element("button", { id: "set-week" }, "Set these tasks")),
);

/**
 * They are drawn once, so that no later look undoes a tick.
 * @param {Routes.Overview} overview
 */
export function update({ tasks }) {
    if (week.hasChildNodes()) return;
    for (const chapter of new Set(tasks.map((task) => task.chapter).toSorted((a, b) => placeOf(a) - placeOf(b)))) {
        const boxes = tasks.filter((task) => task.chapter === chapter).map(({ id, title, isThisWeek }) => {
            const box = Object.assign(element("input", { type: "checkbox", value: id }), { checked: isThisWeek });
            return element("label", {}, box, element("span", {}, `${title} `, element("small", {}, id)));
        });
        week.append(element("fieldset", {}, element("legend", {}, headingOf(chapter)), ...boxes));
    }
}

async function setWeek() {
    const tasks = [...week.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
    say("Handing them out…");
    say((await ask("week", { tasks })).message);
}

byId("set-week").addEventListener("click", reporting(setWeek));
