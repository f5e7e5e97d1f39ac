// What every part of the teacher's page uses. Whatever a student wrote goes into it as text only.

import { setText } from "../player/dom.js";
import { Unreachable, bytesFrom, parse } from "../workbench/requests.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} text */
export const say = (text) => setText(byId("news"), text);

/**
 * Asks one of the teacher's routes. A refusal is thrown, in the server's own words.
 * @param {string} route
 * @param {object} [content] What to post, if anything.
 */
export function request(route, content) {
    return bytesFrom(content ? "POST" : "GET", route, content).catch((error) => {
        throw error instanceof Unreachable ? new Error("The room's server does not answer.") : error;
    });
}

/** @type {(route: string, content?: object) => Promise<any>} */
export const ask = async (route, content) => parse(await request(route, content));

/**
 * A listener that says why, if `action` fails.
 * @param {() => Promise<unknown>} action
 */
export const reporting = (action) => () => action().catch((error) => say(error.message));

/**
 * Gives `parent` these children, unless it has their like. So the focus and a selection stay put.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function show(parent, children) {
    const isThere = (/** @type {Node} */ child, /** @type {number} */ place) => child.isEqualNode(parent.children[place]);
    if (children.length !== parent.children.length || !children.every(isThere)) parent.replaceChildren(...children);
}
