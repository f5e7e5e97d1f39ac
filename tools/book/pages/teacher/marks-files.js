// The files that `class grade` writes: the marks, the feedback, and a gradebook that is filled in.

import { element } from "../player/dom.js";
import { ask as askFirst } from "../workbench/widgets/dialog.js";
import { ask } from "./common.js";
import { field } from "./forms.js";

const LARGEST_GRADEBOOK = 1_000_000;

/** The last gradebook's files, and what there is to check in it. */
export const results = element("div", { id: "filled", role: "status" });

/**
 * @param {number} week
 * @param {"marks" | "feedback"} wanted
 */
export async function download(week, wanted) {
    /** @type {Routes.Downloads} */
    const { files } = await ask("marks/download", { week, wanted });
    link(files[0]).click();
}

/** @param {number} week */
export function askForAGradebook(week) {
    const chosen = element("input", { type: "file", accept: ".csv,text/csv" });
    const [column, comments, replace] = [element("input"), element("input"), element("input", { type: "checkbox" })];
    const body = [
        field("Moodle's grading worksheet, or Canvas's export", chosen),
        field("Column of grades, if there is a choice", column),
        field("Column of comments, if Moodle is not in English", comments),
        element("label", { class: "tick" }, replace, "Replace grades that are there, even another week's"),
    ];
    return askFirst({ title: `Fill in a gradebook with week ${week}`, body, verb: "Fill in" }, async () => {
        const file = chosen.files?.[0];
        if (!file) throw new Error("Choose the file first.");
        if (file.size > LARGEST_GRADEBOOK) throw new Error(`${file.name} has over 1 MB, so it is no gradebook.`);
        const base64 = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
        const how = { column: column.value, comments: comments.value, replace: replace.checked };
        /** @type {Routes.Downloads} */
        const { files, notes } = await ask("marks/download", { week, wanted: "gradebook", name: file.name, base64, ...how });
        results.replaceChildren(
            element("p", {}, `Week ${week}'s grades are in a copy of ${file.name}. Upload `, link(files[0]), " first, and then the feedback, ", link(files[1]), "."),
            element("ul", {}, ...notes.map((note) => element("li", {}, note))));
    });
}

/** @param {Routes.Downloads["files"][0]} file */
function link({ name, base64 }) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return element("a", { href: URL.createObjectURL(new Blob([bytes])), download: name }, name);
}
