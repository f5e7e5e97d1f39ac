import { element, setText } from "../../player/dom.js";
import { Refusal, Unreachable } from "../requests.js";

/** @import { Project } from "./project.js" */

/**
 * A word that says whether all is saved, and a bar that says why not.
 * @param {Project} project
 */
export function savingStatus(project) {
    const word = element("span", { class: "saved" }, "Saved");
    const bar = element("p", { class: "trouble", role: "alert" });

    function update() {
        const { unsaved } = project;
        const troubles = [...unsaved.map((file) => file.trouble), project.trouble];
        const trouble = troubles.find((error) => error && !(error instanceof Refusal && error.isForNow));
        const isStuck = unsaved.some((file) => file.conflict) || (unsaved.length > 0 && Boolean(trouble));
        setText(word, isStuck ? "Not saved" : unsaved.length > 0 ? "Saving…" : "Saved");
        word.classList.toggle("bad", isStuck);

        const safety = unsaved.some((file) => file.isAtRisk)
            ? "Keep this page open, or your latest changes will be lost."
            : "You can go on typing: this browser keeps your changes until they can be saved.";
        const cause = trouble instanceof Unreachable ? "The server does not answer." : trouble?.message;
        setText(bar, cause ? `${cause} ${safety}` : "");
    }
    for (const news of Object.values(project.on)) news.push(update);
    return { word, bar };
}
