/** @import { Display } from "./display.js" */
/** @import { Player } from "./player.js" */

/** A finger that moves further than this, in CSS pixels, is not tapping. */
const LONGEST_TAP = 16;

/**
 * A mouse clicks as its button goes down. A finger clicks as it lifts, so that scrolling past a game
 * picks no card. Each finger counts, however many are down, and in the order in which they landed.
 * @param {Display} display
 * @param {Record<"click" | "hover", (x: number, y: number) => unknown> & { mouseUp: () => unknown }} program
 */
export function listenToPointer(display, { click, hover, mouseUp }) {
    const { canvas } = display;
    /** @type {Map<number, PointerEvent>} How each finger landed, while it may yet be a tap. */
    const fingers = new Map();

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        if (event.pointerType !== "mouse") return void fingers.set(event.pointerId, event);
        click(...display.pixelAt(event));
        // The button may come up anywhere. The capture lasts until it does.
        canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("lostpointercapture", ({ pointerType }) => pointerType === "mouse" && mouseUp());
    canvas.addEventListener("pointerup", ({ pointerId }) => {
        for (const [finger, landing] of fingers) {
            if (!fingers.has(pointerId)) break;
            fingers.delete(finger);
            click(...display.pixelAt(landing));
            mouseUp();
        }
    });
    canvas.addEventListener("pointermove", (event) => {
        const { clientX, clientY } = fingers.get(event.pointerId) ?? event;
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > LONGEST_TAP) fingers.delete(event.pointerId);
        if (event.pointerType !== "touch") hover(...display.pixelAt(event));
    });
    canvas.addEventListener("pointerleave", ({ pointerId }) => {
        fingers.delete(pointerId);
        hover(-1, -1);
    });
}

/**
 * Tells of each key that comes up. Once the focus has gone we would not hear, so then all of them do.
 * @param {HTMLElement} place
 * @param {{ keyUp: (code: string) => unknown, releaseAll: () => unknown }} program
 */
export function listenToReleases(place, { keyUp, releaseAll }) {
    // macOS reports no key that comes up while Command is down.
    place.addEventListener("keyup", ({ key, code }) => (key === "Meta" ? releaseAll() : keyUp(code)));
    place.addEventListener("focusout", ({ relatedTarget }) => {
        // An element loses the focus while it is being removed, which is no time to repaint.
        if (!place.contains(/** @type {Node | null} */ (relatedTarget))) queueMicrotask(releaseAll);
    });
}

/** @param {Player} player */
export function listenToKeys(player) {
    const { canvas } = player.display;
    /** Esc hands the keys back to the page, until the game is next touched. */
    let isReleased = false;
    player.place.addEventListener("focusin", () => (isReleased = false));

    /** @param {KeyboardEvent} event */
    function press(event) {
        if (!player.move((program) => program.press(event))) return;
        player.noteKeyboard();
        // mdBook turns the page on an arrow, and opens its search on an s.
        event.preventDefault();
        event.stopPropagation();
    }

    /** @param {KeyboardEvent} event */
    function escape(event) {
        event.stopPropagation();
        if (event.repeat || player.move((program) => program.escape())) return;
        if (player.fullScreen.isOn) return player.fullScreen.set(false);
        /** @type {HTMLElement} */ (event.target).blur();
        isReleased = true;
    }

    player.place.addEventListener("keydown", (event) => {
        if (isShortcut(event) || !player.about.takesInput) return;
        const pressesHtml = event.target !== canvas && (event.key === "Enter" || event.key === " ");
        if (event.key === "Escape") escape(event);
        else if (!pressesHtml) press(event);
        else if (event.repeat) event.preventDefault();
    });

    // mdBook turns the page on an arrow, unless something on the way to it has a use for one.
    document.body.addEventListener("keydown", (event) => {
        const turnsPage = (event.key === "ArrowLeft" || event.key === "ArrowRight") && !isShortcut(event);
        const target = /** @type {Element} */ (event.target);
        const isTaken = event.defaultPrevented || target.closest(".play, .workbench, dialog, input, textarea, select");
        if (turnsPage && !isTaken && !isReleased && player.about.takesInput && player.display.isInView) {
            canvas.focus({ preventScroll: true });
            press(event);
        }
    });
}

/**
 * Chords stay the browser's. AltGr is none: it only types characters.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
    return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}
