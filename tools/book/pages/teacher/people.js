// The students: who is in the class, and a slip with each one's link.

import { element, setText } from "../player/dom.js";
import { rejoin } from "../workbench/requests.js";
import { button } from "../workbench/widgets/button.js";
import { ask, byId, reporting, request, say } from "./common.js";
import { askAndPost, field, redraw } from "./forms.js";

const SETTING = "set-by-step room's address";

const address = element("input", { type: "url", size: "30" });
const warning = element("p", { id: "address-warning" });
const slips = element("div", { id: "slips", "data-if-empty": "Nobody is in the class." });
const leavers = element("div", { id: "leavers" });

byId("people-view").append(
    element("div", { class: "controls" },
        button("Add a student", reporting(() => edit())),
        button("Print the slips", () => print()),
        button("Download the links", reporting(download)),
        button("Replace my own link", reporting(replaceMine))),
    element("div", { class: "controls" }, element("label", {}, "The room's address, for students ", address), warning),
    slips,
    leavers,
);

/** The links are in the page only while they are asked for. */
export const hidden = () => slips.replaceChildren();

export async function shown() {
    /** @type {Routes.Links} */
    const { links, left } = await ask("links");
    if (byId("people-view").hidden) return;
    const isLocal = /^(https?:\/\/)?(127\.|localhost|\[::1\]|0\.0\.0\.0)/.test(start());
    setText(warning, isLocal ? "That address works only on the room's own machine. Type the one that the students' machines know it by." : "");
    redraw(slips, links.toSorted((a, b) => Number(!a.fault) - Number(!b.fault)).map(slip));
    leavers.hidden = left.length === 0;
    redraw(leavers, [element("h2", {}, "Those who have left"), element("ul", {}, ...left.map(leaver))]);
}

const start = () => address.value.trim().replace(/\/+$/, "");

/** @param {Routes.Slip} student */
function slip(student) {
    const { id, name, details, folder, path, fault } = student;
    /** @type {(label: string, inFull: string, act: () => Promise<unknown>) => HTMLElement} */
    const action = (label, inFull, act) => button(label, reporting(act), { "aria-label": inFull, "data-key": `${label} ${id}` });
    const cure = fault?.cure ? [action(fault.cure, `${fault.cure}: ${name}`, () => post("students/mend", id))] : [];
    return element("article", {},
        element("h2", {}, name),
        path ? element("code", {}, `${start()}/`, element("wbr"), element("b", {}, path.slice(1))) : "",
        element("p", { class: "advice" }, "Set by Step: this link opens your work. Keep it to yourself."),
        element("p", { class: "facts" }, [details.email, details.id, `folder ${folder}`].filter(Boolean).join(" · ")),
        fault ? element("p", { class: "fault" }, `${fault.words} `, ...cure) : "",
        element("div", { class: "controls" },
            action("Edit", `Edit ${name}`, () => edit(student)),
            action("Replace the link", `Replace the link of ${name}`, () => replace(student)),
            action("Remove", `Remove ${name}`, () => remove(student))));
}

/** @param {Routes.Links["left"][number]} student */
function leaver({ id, name, folder }) {
    const putBack = button("Put back", reporting(() => post("students/put-back", id)), { "aria-label": `Put back ${name}` });
    return element("li", {}, `${name} `, element("small", {}, `folder ${folder}`), " ", putBack);
}

/**
 * @param {string} route
 * @param {string} student
 */
async function post(route, student) {
    try {
        say((await ask(route, { student })).message);
    } finally {
        await shown();
    }
}

/** @param {Routes.Slip} [student] Nobody, to add a new one. */
async function edit(student) {
    const name = element("input", { value: student?.details.name ?? "", required: "", autocomplete: "off" });
    const email = element("input", { value: student?.details.email ?? "", inputmode: "email", autocomplete: "off" });
    const id = element("input", { value: student?.details.id ?? "", autocomplete: "off" });
    const advice = element("p", {}, "Only the name is needed. The rest tells namesakes apart, and finds a student on a roster or in a gradebook.");
    const body = [field("Name", name), field("Email address", email), field("ID", id), advice];
    const question = student ? { title: `Edit ${student.name}`, body, verb: "Save" } : { title: "Add a student", body, verb: "Add" };
    await askAndPost(question, "students", () => ({ student: student?.id, name: name.value, email: email.value, id: id.value }));
    await shown();
}

/** @param {Routes.Slip} student */
async function remove({ id, name }) {
    if (confirm(`Remove ${name}? Their link stops working. Their work stays, and you can put them back.`)) await post("students/remove", id);
}

/** @param {Routes.Slip} student */
async function replace({ id, name }) {
    if (!confirm(`Give ${name} a new link? The old one stops working at once. Their work stays.`)) return;
    await ask("links", { student: id });
    await shown();
    say(`${name} has a new link.`);
}

async function replaceMine() {
    if (!confirm("Replace your own link? The old one stops working at once, in every browser.")) return;
    const { path } = await ask("links", { student: "teacher" });
    await rejoin(path);
    say(`Your link is now ${location.origin}${path}`);
}

async function download() {
    const sheet = new Blob([await request(`links.csv?${new URLSearchParams({ address: start() })}`)], { type: "text/csv" });
    element("a", { href: URL.createObjectURL(sheet), download: "links.csv" }).click();
}

address.value = localStorage.getItem(SETTING) ?? location.origin;
address.addEventListener("change", reporting(() => {
    address.value ||= location.origin;
    localStorage.setItem(SETTING, address.value);
    return shown();
}));
