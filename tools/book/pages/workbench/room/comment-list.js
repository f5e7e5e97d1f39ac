// All of a student's comments, from any page. What the teacher wrote goes in as text.

import { element } from "../../player/dom.js";
import { button } from "../widgets/button.js";
import { Follower } from "./following.js";
import { askTheRoom, news } from "./news.js";
import { openSheet } from "./sheet.js";

/** @import { Workbench } from "../workbench.js" */

export const follower = new Follower(async ({ id }) => (await askTheRoom(`commented?comment=${id}`))?.text ?? null);

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Workbench} [workbench] With one, each comment leads to its line. */
export function showComments(workbench) {
    const { comments = [], hasDamagedComments = false } = news.latest ?? {};
    const items = [...comments].reverse().map((comment) => {
        const { path, quote, text, time, isRead } = comment;
        const about = element("p", { class: "about" }, isRead ? "" : element("b", {}, "New. "));
        about.append(`${path}, ${WHEN.format(time * 1000)}`);
        if (workbench?.project.paths.includes(path)) {
            const goThere = () => {
                dialog.close();
                workbench.attempt(() => goTo(workbench, comment));
            };
            about.append(button("Show the line", goThere));
        }
        return element("section", {}, about, element("pre", {}, quote), element("p", { class: "remark" }, text));
    });
    const damage = element("p", {}, "The room cannot read your comments. Tell your teacher.");
    const dialog = openSheet("Your teacher's comments", hasDamagedComments ? [damage] : items);
    news.markAsRead(comments);
}

/**
 * @param {Workbench} workbench
 * @param {Routes.Comment} comment
 */
export async function goTo(workbench, comment) {
    const [file] = await Promise.all([workbench.project.open(comment.path), follower.prepare([comment])]);
    const line = follower.lineOf(comment, file.text);
    await workbench.goTo(comment.path, line ?? undefined);
    if (line === null) workbench.say("That line has changed or gone. The comment shows it as it was.");
}
