// The teacher's page: shows the view that the address names, and keeps it current.

import { showClass, showQuestions } from "./class.js";
import { ask, byId, reporting, say } from "./common.js";
import { showLinks, showTasks } from "./setting.js";
import { showWall } from "./wall.js";

const BETWEEN_LOOKS = 3000;

/** Whether the news is of a look that failed. */
let isCutOff = false;

function changeView() {
    const views = [...document.querySelectorAll("section")];
    const chosen = views.find(({ dataset }) => `#${dataset.view}` === location.hash) ?? views[0];
    for (const view of views) view.hidden = view !== chosen;
    for (const link of document.querySelectorAll("nav a")) {
        link.ariaCurrent = link.getAttribute("href") === `#${chosen.dataset.view}` ? "page" : null;
    }
    say("");
    // The links are in the page only while they are asked for.
    byId("slips").replaceChildren();
    if (chosen.dataset.view === "links") reporting(showLinks)();
}

async function look() {
    try {
        /** @type {Routes.Overview} */
        const overview = await ask("overview");
        showClass(overview);
        showWall(overview.students);
        showQuestions(overview.questions);
        showTasks(overview.tasks);
        if (isCutOff) say("");
        isCutOff = false;
    } catch (error) {
        say(`${/** @type {Error} */ (error).message} What you see may be out of date.`);
        isCutOff = true;
    }
    setTimeout(look, BETWEEN_LOOKS);
}

addEventListener("hashchange", changeView);
changeView();
look();
