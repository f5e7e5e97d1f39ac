import { element } from "../../player/dom.js";
import { button } from "../widgets/button.js";

/** @import { ProjectFile } from "../files/project-file.js" */
/** @import { Workbench } from "../workbench.js" */

/**
 * The bar that asks what to do with a file that has changed both here and elsewhere.
 * @param {Workbench} workbench
 */
export function conflictBar(workbench) {
    const { project, desk, pane } = workbench;
    const bar = element("div", { class: "conflict", role: "alert" });
    /** @type {ProjectFile | undefined} */
    let shown;

    /** @param {ProjectFile} file */
    function ask(file) {
        /** @type {(label: string, act: () => Promise<unknown>) => HTMLElement} */
        const choice = (label, act) => button(label, () => workbench.attempt(() => desk.open(file.path).then(act)));
        const isGone = file.conflict?.version === null;
        const keepMine = choice("Keep mine", async () => {
            await file.overwrite();
            workbench.say(isGone ? "Saved again." : "Yours is saved. The other is in History.");
            pane.editor.focus();
        });
        const takeOther = choice(isGone ? "Let it go" : "Take the other", async () => {
            await file.giveWay();
            workbench.say("Yours is in History.");
            pane.editor.focus();
            await project.look();
        });
        const compare = choice("Show the difference", () => workbench.comparison.open(file.path, null));
        const what = `${file.path} was ${isGone ? "deleted" : "changed"} in another tab or editor while you changed it here.`;
        return [
            element("p", {}, element("b", {}, what), " Nothing has been overwritten."),
            element("div", { class: "row" }, keepMine, takeOther, isGone ? "" : compare),
        ];
    }

    const update = () => {
        const file = project.unsaved.find(({ conflict }) => conflict);
        if (file !== shown) bar.replaceChildren(...(file ? ask(file) : []));
        shown = file;
    };
    for (const news of [project.on.status, project.on.replaced, project.on.edited]) news.push(update);
    return bar;
}
