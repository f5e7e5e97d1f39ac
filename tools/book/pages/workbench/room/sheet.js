import { element } from "../../player/dom.js";
import { button } from "../widgets/button.js";
import { newDialog } from "../widgets/dialog.js";

/**
 * Opens a dialog that is only to be read.
 * @param {string} title
 * @param {Node[]} parts
 */
export function openSheet(title, parts) {
    const dialog = newDialog(title);
    dialog.classList.add("room-sheet");
    const close = button("Close", () => dialog.close());
    dialog.append(element("div", { class: "heading" }, element("h2", {}, title), close), ...parts);
    dialog.showModal();
    return dialog;
}
