// Leave: first gets whatever is unsent to the room, or says that it cannot.

import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { Drafts } from "../files/drafts.js";
import { Project } from "../files/project.js";
import { ask } from "../widgets/dialog.js";
import { endSession, session } from "./session.js";

/** How long the room has to take it, in milliseconds. */
const PATIENCE = 5000;

/** @param {Project} [project] This page's, if it has the workbench. */
export async function leave(project) {
    if (session.isTeachers || !session.student) return endSession();
    const owner = session.student;
    const tired = new Promise((done) => setTimeout(done, PATIENCE));
    await Promise.race([tired, sendAll(owner, project).catch(() => {})]);

    const paths = new Set([...(project?.unsaved ?? []), ...Drafts.allOf(owner)].map(({ path }) => path));
    if (paths.size === 0) return endSession();
    const fate = session.isAtRisk()
        ? "This browser cannot keep them either. They are lost when this tab is closed, so copy them somewhere first."
        : "If you leave, this browser keeps them out of sight, and sends them when you next join in it.";
    const body = [`Your latest changes to ${[...paths].join(" and ")} have not been saved in the room.`, fate];
    const question = { title: "Not everything is saved", verb: "Leave anyway" };
    await ask({ ...question, body: body.map((words) => element("p", {}, words)) }, async () => endSession());
}

/**
 * Sends this page's changes, and then those that other pages have left in the browser.
 * @param {string} owner
 * @param {Project} [project]
 */
async function sendAll(owner, project) {
    await project?.saveAll();
    if (Drafts.allOf(owner).length === 0) return;
    project ??= new Project(await api.state());
    await project.restoreDrafts();
    await project.saveAll();
}
