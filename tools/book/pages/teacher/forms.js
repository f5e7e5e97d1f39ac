// Fields, and the dialog that the Students and the Weeks views put them in.

import { element } from "../player/dom.js";
import { ask as askFirst } from "../workbench/widgets/dialog.js";
import { ask, say } from "./common.js";

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 */
export const field = (label, input) => element("label", { class: "field" }, element("span", {}, label), input);

/**
 * Asks, and then posts what `content` gives. A refusal is shown in the dialog, beside what was typed.
 * @param {Parameters<typeof askFirst>[0]} question
 * @param {string} route
 * @param {() => object} content
 */
export const askAndPost = (question, route, content) => askFirst(question, async () => say((await ask(route, content())).message));

/**
 * Gives `parent` new children. The button that had the focus hands it to the one with its `data-key`.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function redraw(parent, children) {
    const key = parent.querySelector(":focus")?.getAttribute("data-key");
    parent.replaceChildren(...children);
    if (key) /** @type {HTMLElement | null} */ (parent.querySelector(`[data-key="${key}"]`))?.focus();
}
