import { element } from "../../player/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {Record<string, string>} attributes
 */
export function button(label, press, attributes = {}) {
    const made = element("button", { type: "button", ...attributes }, label);
    made.addEventListener("click", press);
    return made;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
