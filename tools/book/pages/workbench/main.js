// Starts the workbench beside a page of the book.
//
//     files/     the project's files, and their saving    editor/    the two editors
//     running/   building and playing                     panels/    what stands beside the picture
//     chapter/   what the workbench adds to the text      widgets/   buttons, tabs and dialogs
//     room/      what a room adds to every page

import { element } from "../player/dom.js";
import { api } from "./api.js";
import { offerCommands } from "./chapter/commands.js";
import { followListings } from "./chapter/listings.js";
import { markProgress } from "./chapter/progress.js";
import { Project } from "./files/project.js";
import { Frame } from "./frame.js";
import { Workbench } from "./workbench.js";

/**
 * Tries until the server answers, and meanwhile says why it has not.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(why: string) => void} explain
 */
async function persist(ask, explain) {
    for (;;) {
        try {
            return await ask();
        } catch (error) {
            explain(/** @type {Error} */ (error).message);
            await new Promise((wake) => setTimeout(wake, 2000));
        }
    }
}

const frame = new Frame();
const state = await persist(api.state, (why) => frame.fill(element("p", { class: "waiting", role: "alert" }, why)));

const project = new Project(state);
/** For the browser tests and the console. */
export const workbench = new Workbench(frame, project);
await persist(
    () => project.restoreDrafts().then(() => workbench.desk.begin()),
    (why) => workbench.say(why, "bad"),
);
workbench.pane.resume();
offerCommands(workbench);
followListings(workbench);
markProgress(workbench);
// What has just been added to the text has moved the heading that the address names.
if (performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "navigate")) {
    document.querySelector("main :target")?.scrollIntoView();
}
project.watch();
if (state.isRoom) (await import("./room/in-the-workbench.js")).addTheRoom(workbench);
