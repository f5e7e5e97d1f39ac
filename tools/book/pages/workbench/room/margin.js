// The comments on the open file: above the editor, and marked at their lines.

import { element, setText } from "../../player/dom.js";
import { button, counted } from "../widgets/button.js";
import { follower, goTo } from "./comment-list.js";
import { news } from "./news.js";

/** @import { Workbench } from "../workbench.js" */

/** @param {Workbench} workbench */
export function showCommentsInTheEditor(workbench) {
    const { project, desk, pane } = workbench;
    const [summary, list] = [element("summary"), element("ul")];
    const margin = element("details", { class: "margin", open: "", hidden: "" }, summary, list);
    pane.reminder.after(margin);
    const onThisFile = () => news.latest?.comments.filter(({ path }) => path === desk.file?.path) ?? [];
    let shown = "";

    function draw() {
        const notes = onThisFile().map((comment) => ({ comment, line: follower.lineOf(comment, desk.file?.text ?? "") }));
        notes.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || a.comment.id - b.comment.id);
        pane.annotate(notes.flatMap(({ comment, line }) => (line ? [{ line, text: comment.text }] : [])));
        // Making the list again would take the focus from it.
        const toShow = JSON.stringify(notes.map(({ comment, line }) => [comment.id, line]));
        if (toShow === shown) return;
        shown = toShow;
        margin.hidden = notes.length === 0;
        setText(summary, `${counted(notes.length, "comment")} from your teacher`);
        list.replaceChildren(...notes.map(({ comment, line }) => item(comment, line)));
    }

    /**
     * @param {Routes.Comment} comment
     * @param {number | null} line
     */
    function item(comment, line) {
        const goThere = () => Promise.all([goTo(workbench, comment), news.markAsRead([comment])]);
        const place = line
            ? button(`Line ${line}`, () => workbench.attempt(goThere), { class: "link" })
            : element("span", {}, "On a line that was “", element("code", {}, comment.quote), "”:");
        return element("li", {}, place, " ", element("span", { class: "remark" }, comment.text));
    }

    const update = () => follower.prepare(onThisFile()).then(draw);
    desk.on.file.push(() => {
        margin.hidden = true;
        shown = "";
        update();
    });
    for (const change of [project.on.edited, project.on.replaced]) change.push(() => shown && draw());

    const told = new Set();
    news.listen(({ comments }) => {
        const fresh = comments.filter(({ id, isRead }) => !isRead && !told.has(id));
        for (const { id } of fresh) told.add(id);
        if (fresh.some(({ path }) => path === desk.file?.path)) margin.open = true;
        update();
    });
}
