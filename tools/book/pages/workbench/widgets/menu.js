import { element } from "../../player/dom.js";
import { button } from "./button.js";

/**
 * A button that shows more buttons. They are made afresh each time, to fit what is open.
 * @param {string} label
 * @param {() => HTMLElement[]} items
 */
export function menu(label, items) {
    const list = element("div", { class: "items", hidden: "" });
    const opener = button(label, () => setOpen(list.hidden), { "aria-expanded": "false" });
    const root = element("div", { class: "menu" }, opener, list);

    /** @param {boolean} isOpen */
    function setOpen(isOpen) {
        if (isOpen) list.replaceChildren(...items());
        list.hidden = !isOpen;
        opener.setAttribute("aria-expanded", String(isOpen));
    }
    function close() {
        opener.focus();
        setOpen(false);
    }

    // It closes before the item acts, so that a dialog gives the focus back to something in sight.
    list.addEventListener("click", close, { capture: true });
    root.addEventListener("keydown", (event) => event.key === "Escape" && close());
    for (const type of ["pointerdown", "focusin"]) {
        addEventListener(type, (event) => event.composedPath().includes(root) || setOpen(false));
    }
    return root;
}
