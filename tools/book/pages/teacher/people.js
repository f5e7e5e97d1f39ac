// The students, and their links.

import { element, setText } from "../player/dom.js";
import { ask, byId, input, reporting, say } from "./common.js";

const SETTING = "set-by-step room's address";

byId("people-view").append(
    element("div", { class: "controls" },
        element("label", {}, "The room's address, for students ", element("input", { type: "url", id: "address", size: "30" })),
        element("button", { id: "print" }, "Print the slips"),
        element("button", { id: "replace-mine" }, "Replace my own link"),
        element("p", { id: "address-warning" })),
    element("div", { id: "slips" }),
);
const address = input("address");

/** The links are in the page only while they are asked for. */
export const hidden = () => byId("slips").replaceChildren();

export async function shown() {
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
    return shown();
}));
byId("print").addEventListener("click", () => print());
byId("replace-mine").addEventListener("click", reporting(replaceMine));
