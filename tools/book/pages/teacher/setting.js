// What the teacher sets: the week's tasks, and the students' links.

import { element, setText } from "../player/dom.js";
import { headingOf, placeOf } from "../workbench/chapters.js";
import { ask, byId, input, reporting, say } from "./common.js";

const SETTING = "set-by-step room's address";
const [week, address] = [byId("week"), input("address")];

/**
 * They are drawn once, so that no later look undoes a tick.
 * @param {Routes.Overview["tasks"]} tasks
 */
export function showTasks(tasks) {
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

export async function showLinks() {
    /** @type {Routes.Links} */
    const { links } = await ask("links");
    const start = address.value.trim().replace(/\/+$/, "");
    const isLocal = /^(https?:\/\/)?(127\.|localhost|\[::1\]|0\.0\.0\.0)/.test(start);
    setText(byId("address-warning"), isLocal ? "That address works only on the room's own machine. Type the one that the students' machines know it by." : "");

    const slips = links.map(({ id, name, path }) => {
        const link = element("code", {}, `${start}/`, element("wbr"), element("b", {}, path.slice(1)));
        const replace = element("button", { "aria-label": `Replace the link of ${name}` }, "Replace");
        replace.addEventListener("click", reporting(async () => {
            if (!confirm(`Give ${name} a new link? The old one stops working at once. Their work stays.`)) return;
            const { path } = await ask("links", { student: id });
            setText(/** @type {Node} */ (link.lastChild), path.slice(1));
            say(`${name} has a new link.`);
        }));
        const advice = element("p", {}, "Set by Step: this link opens your work. Keep it to yourself.");
        return element("article", {}, element("h2", {}, name), link, advice, replace);
    });
    byId("slips").replaceChildren(...slips);
}

async function replaceMine() {
    if (!confirm("Replace your own link? The old one stops working at once, in every browser.")) return;
    const { path } = await ask("links", { student: "teacher" });
    // Following it gives this browser the new key.
    await fetch(path);
    say(`Your link is now ${location.origin}${path}`);
}

address.value = localStorage.getItem(SETTING) ?? location.origin;
address.addEventListener("change", reporting(() => {
    address.value ||= location.origin;
    localStorage.setItem(SETTING, address.value);
    return showLinks();
}));
byId("print").addEventListener("click", () => print());
byId("set-week").addEventListener("click", reporting(setWeek));
byId("replace-mine").addEventListener("click", reporting(replaceMine));
