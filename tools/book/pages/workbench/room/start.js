// The bar on every page of a room: whose page it is, what the room has to tell them, and Leave.

import { element, setText } from "../../player/dom.js";
import { button, counted } from "../widgets/button.js";
import { showComments } from "./comment-list.js";
import { leave } from "./leaving.js";
import { news } from "./news.js";
import { session, watchSession } from "./session.js";
import { showWeeks, weekInBrief } from "./weeks.js";

/** @import { Workbench } from "../workbench.js" */

/** @type {Workbench | undefined} Slides and narrow screens have none. */
let workbench;

/** @param {Workbench} opened */
export function joinTheBar(opened) {
    workbench = opened;
    session.isAtRisk = () => opened.project.unsaved.some((file) => file.isAtRisk);
}

const whose = element("b", { class: "whose" }, session.isTeachers ? "The teacher" : "");
const week = button("", () => showWeeks(), { class: "week", hidden: "" });
const comments = button("", () => showComments(workbench), { hidden: "" });
const voice = element("span", { class: "voice", role: "status" });
const leaver = button("Leave", async () => {
    if (leaver.ariaBusy) return;
    leaver.ariaBusy = "true";
    await leave(workbench?.project).finally(() => (leaver.ariaBusy = null));
});
const bar = element("aside", { class: "room-bar", "aria-label": "Whose page this is" }, whose, week, comments, voice);
if (session.isLookingIn) {
    bar.classList.add("is-looking-in");
    bar.append(element("a", { href: session.home }, "The room"));
}
bar.append(leaver);
// mdBook and the slides have uses of their own for a space and an arrow.
bar.addEventListener("keydown", (event) => event.stopPropagation());

news.listen((latest) => {
    setText(whose, session.isLookingIn ? `The teacher, looking in on ${latest.name}` : latest.name);
    whose.title = whose.textContent ?? "";
    week.hidden = latest.weeks.length === 0;
    setText(week, weekInBrief(latest));

    const unread = session.isLookingIn ? 0 : latest.comments.filter(({ isRead }) => !isRead).length;
    comments.hidden = latest.comments.length === 0 && !latest.hasDamagedComments;
    comments.classList.toggle("is-new", unread > 0);
    setText(comments, unread > 0 ? counted(unread, "new comment") : "Comments");
    setText(voice, unread > 0 ? `You have ${counted(unread, "new comment")} from your teacher.` : "");
});

const ended = "This page is closed: its owner has left. Open your own link to go on.";
document.body.append(bar, element("p", { class: "session-notice", role: "alert" }, ended));
document.documentElement.classList.add("in-a-room");
// On a narrow screen it may take two rows.
new ResizeObserver(() => document.documentElement.style.setProperty("--room-bar", `${bar.offsetHeight}px`)).observe(bar);
watchSession();
if (session.student) news.watch();
