import { element } from "../../player/dom.js";
import { button } from "./button.js";

/** @param {string} label An empty dialog, which is thrown away when it closes. */
export function newDialog(label) {
    const dialog = element("dialog", { class: "workbench-dialog", "aria-label": label });
    // mdBook would turn the page on an arrow.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", () => dialog.remove());
    return document.body.appendChild(dialog);
}

/**
 * Asks before doing something. If that fails, the dialog stays open and says why.
 * @param {object} question
 * @param {string} question.title
 * @param {(Node | string)[]} question.body
 * @param {string} question.verb What the button that goes ahead says.
 * @param {() => Promise<unknown>} act
 * @returns {Promise<boolean>} Whether it was done, once the dialog has closed.
 */
export function ask({ title, body, verb }, act) {
    const refusal = element("p", { class: "refusal", role: "alert" });
    const go = element("button", { class: "primary" }, verb);
    const dialog = newDialog(title);
    const choices = element(
        "div",
        { class: "row" },
        go,
        button("Cancel", () => dialog.close()),
    );
    const form = dialog.appendChild(element("form", {}, element("h2", {}, title), ...body, refusal, choices));

    let isBusy = false;
    form.addEventListener("submit", async (event) => {
        event.preventDefault();
        if (isBusy) return;
        isBusy = true;
        try {
            await act();
            dialog.close("done");
        } catch (error) {
            refusal.textContent = /** @type {Error} */ (error).message;
        }
        isBusy = false;
    });
    dialog.showModal();
    return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "done")));
}
