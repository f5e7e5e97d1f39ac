import { element } from "./dom.js";

/** @import { Display } from "./display.js" */

/** A button that lets a game fill the screen or, where a browser has no such thing, the window. */
export class FullScreen {
    /**
     * @param {HTMLElement} place
     * @param {() => void} onChange
     */
    constructor(place, onChange) {
        this.place = place;
        this.onChange = onChange;
        this.button = element("button", { type: "button" }, "Full screen");
        this.button.addEventListener("click", () => this.set(!this.isOn));
        place.addEventListener("fullscreenchange", () => document.fullscreenElement || this.set(false));
    }

    get isOn() {
        return this.place.classList.contains("full");
    }

    /**
     * On a phone, fitting all of a game on the screen can make it smaller than it was in the page.
     * Then it is laid out as it was there, and scrolls.
     * @param {Display} display
     */
    chooseLayout(display) {
        const { classList, scrollTop } = this.place;
        const isPhone = matchMedia("(max-width: 600px), (max-height: 600px)").matches;
        if (!this.isOn || !isPhone) return classList.remove("scrolling");
        const zoom = (/** @type {boolean} */ scrolls) => display.measure(!classList.toggle("scrolling", scrolls)).zoom;
        classList.toggle("scrolling", zoom(true) > zoom(false));
        this.place.scrollTop = scrollTop;
    }

    /** @param {boolean} isOn */
    set(isOn) {
        if (isOn === this.isOn) return;
        this.place.classList.toggle("full", isOn);
        this.button.textContent = isOn ? "Leave full screen" : "Full screen";
        // An iPhone has no requestFullscreen, and a frame may be refused it. The class is enough.
        if (isOn) this.place.requestFullscreen?.().catch(() => {});
        else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
        this.onChange();
    }
}
