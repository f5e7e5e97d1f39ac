import { element } from "./dom.js";

/** @import { Display } from "./display.js" */
/** @import { Player } from "./player.js" */
/** @import { About } from "./program.js" */

/**
 * Replaces the still picture with the canvas, the readout and the page's own controls.
 * @param {Player} player
 */
export function fillPlace(player) {
    const { place, about, display, readout, narrator, state } = player;
    labelCanvas(display, about, player.stillLabel);
    place.replaceChildren(display.root, readout.root, toolBar(player));
    if (about.takesInput) place.append(keyList(about));
    // A game's description holds its answers, so one that can speak for itself shows none.
    if (narrator) place.append(element("details", {}, element("summary", {}, "The state, as text"), state));
}

/**
 * @param {Display} display
 * @param {About} about
 * @param {string} [stillLabel] What the still picture shows. That fits only a program that takes no input.
 */
export function labelCanvas({ canvas }, { title, takesInput }, stillLabel) {
    canvas.setAttribute("aria-label", (!takesInput && stillLabel) || title);
    canvas.setAttribute("role", takesInput ? "application" : "img");
    if (takesInput) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
}

/** @param {Player} player */
function toolBar(player) {
    const tools = element("div", { class: "tools" });
    if (player.about.takesInput) tools.append(...toolsForPlay(player));
    else tools.append(element("p", { class: "note" }, "Drawn just now, by the program's own code."));
    if (player.about.hasInspector) tools.append(player.inspectButton);
    return tools;
}

/** @param {Player} player */
function toolsForPlay(player) {
    const note = element(
        "p",
        { class: "note" },
        "Click or tap to play.",
        element("span", { class: "for-keys" }, " The keys work while the game has a frame; Esc gives them back."),
        element("span", { class: "turn" }, " Hold the phone upright for larger text and buttons."),
    );
    const tools = [note, player.fullScreen.button];
    // A reload keeps the game, so one whose speech offers no buttons needs another way to start.
    if (!player.game.program.speech()?.parts.some((part) => part.kind === "button")) {
        const reset = element("button", { type: "button", class: "reset" }, "Reset");
        reset.addEventListener("click", () => player.reset());
        tools.push(reset);
    }
    return tools;
}

/** @param {About} about */
export function keyList({ keys, buttons }) {
    const others = buttons.filter((button) => !keys.some(({ key }) => key === button.key));
    const all = [...keys, ...others, { key: "Esc", action: "Close a menu, or give the keys back to the page" }];
    const items = all.map(({ key, action }) => element("li", {}, `${key}: ${action}`));
    return element("ul", { class: "unseen", "aria-label": "Keys" }, ...items);
}

/**
 * Makes a change to the height of `place`, and leaves what the reader is looking at where it is.
 * A browser's own attempt at that gives up halfway, when the canvas changes its width.
 * @template T
 * @param {HTMLElement} place
 * @param {() => T} change
 */
export function keepingReadersPlace(place, change) {
    const before = place.getBoundingClientRect();
    const result = change();
    const edge = before.top < 0 && before.bottom < innerHeight / 2 ? "bottom" : "top";
    scrollBy({ top: place.getBoundingClientRect()[edge] - before[edge], behavior: "instant" });
    return result;
}
