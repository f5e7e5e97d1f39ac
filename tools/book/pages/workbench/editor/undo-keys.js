/** @import { Direction } from "./undo.js" */

/** @type {Record<string, Direction | undefined>} */
const INPUTS = { historyUndo: "undo", historyRedo: "redo" };

/**
 * Takes undo and redo in `root` away from the browser, whether they come from a key or a menu.
 * @param {HTMLElement} root
 * @param {(direction: Direction) => void} step
 */
export function onUndo(root, step) {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
        // On a Greek or Cyrillic keyboard, it is the key's place that counts.
        const letter = (/^\p{ASCII}+$/u.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
        if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(letter)) return;
        event.preventDefault();
        event.stopPropagation();
        step(letter === "y" || event.shiftKey ? "redo" : "undo");
    }
    root.addEventListener("keydown", onKey, { capture: true });
    root.addEventListener("beforeinput", (event) => {
        const direction = INPUTS[event.inputType];
        if (!direction) return;
        event.preventDefault();
        // A field that has nothing left to undo passes the key on to whatever was typed in before it.
        if (root.contains(document.activeElement)) step(direction);
    });
}
