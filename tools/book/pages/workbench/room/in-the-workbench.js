import { element } from "../../player/dom.js";
import { showCommentsInTheEditor } from "./margin.js";
import { session } from "./session.js";
import { joinTheBar } from "./start.js";

/** @param {import("../workbench.js").Workbench} workbench */
export function addTheRoom(workbench) {
    joinTheBar(workbench);
    showCommentsInTheEditor(workbench);
    if (!session.isLookingIn) return;
    const { name } = workbench.project.state;
    const words = `This browser is signed in as the teacher, who can read and run this, but not change it.
        If you are ${name}, press Leave, and open your link again.`;
    workbench.pane.reminder.before(element("p", { class: "looking-in" }, words));
}
