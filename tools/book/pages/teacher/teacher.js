// The teacher's page: shows the view that the address names, and keeps it current.

import * as theClass from "./class.js";
import { ask, byId, reporting, say } from "./common.js";
import * as marks from "./marks.js";
import * as people from "./people.js";
import * as questions from "./questions.js";
import * as wall from "./wall.js";
import * as weeks from "./weeks.js";

/**
 * A module that fills the section `NAME-view`, and exports whichever of these it needs.
 * @typedef {object} View
 * @property {() => unknown} [shown] It has come into sight. If this fails, the teacher is told why.
 * @property {() => void} [hidden] Another has been chosen.
 * @property {(overview: Routes.Overview) => void} [update] After `shown`, and then every few seconds.
 */

/** @type {Map<string, View>} */
const VIEWS = new Map(Object.entries({ class: theClass, wall, questions, weeks, marks, people }));
const BETWEEN_LOOKS = 3000;

/** @type {View | undefined} */
let inSight;
/** @type {Routes.Overview | undefined} */
let latest;
/** Whether the news is of a look that failed. */
let isCutOff = false;

function changeView() {
    const chosen = VIEWS.has(location.hash.slice(1)) ? location.hash.slice(1) : "class";
    for (const name of VIEWS.keys()) byId(`${name}-view`).hidden = name !== chosen;
    for (const link of document.querySelectorAll("nav a")) {
        link.ariaCurrent = link.getAttribute("href") === `#${chosen}` ? "page" : null;
    }
    say("");
    inSight?.hidden?.();
    inSight = VIEWS.get(chosen);
    reporting(async () => inSight?.shown?.())();
    if (latest) inSight?.update?.(latest);
}

async function look() {
    try {
        latest = /** @type {Routes.Overview} */ (await ask("overview"));
        inSight?.update?.(latest);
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
