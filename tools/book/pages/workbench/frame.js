import { element } from "../player/dom.js";
import { browserStore } from "./storage.js";
import { button } from "./widgets/button.js";
import { splitter } from "./widgets/splitter.js";

/** The workbench's side of the window: opening it, hiding it, and the keyboard's way in and out. */
export class Frame {
    constructor() {
        this.edge = splitter("width", "Width of the workbench", 58, () =>
            document.documentElement.getBoundingClientRect(),
        );
        this.root = element("section", { class: "workbench", "aria-label": "Workbench" });
        this.closer = button("Hide", () => this.hide(), { class: "quiet", "aria-label": "Hide the workbench" });
        this.opener = button("Workbench", () => this.enter(), {
            class: "workbench-opener",
            "aria-keyshortcuts": "Control+E",
        });
        this.onEnter = () => {};
        /** @type {HTMLElement | null} Where in the chapter the focus was. */
        this.origin = null;

        // First in the page, so that the first press of Tab finds it.
        document.body.prepend(this.opener);
        document.body.append(this.root);
        // mdBook turns the page on an arrow, and opens its search on an s.
        this.root.addEventListener("keydown", (event) => event.stopPropagation());
        addEventListener("keydown", (event) => this.cross(event), { capture: true });
        document
            .querySelector("main")
            ?.addEventListener("focusin", ({ target }) => (this.origin = /** @type {HTMLElement} */ (target)));
        document.querySelector("#mdbook-sidebar")?.addEventListener("click", ({ target }) => {
            if (target instanceof HTMLAnchorElement && target.hash) this.uncoverChapter();
        });
        this.fill(element("p", { class: "waiting busy" }, "Opening your project…"));
    }

    /** @param {Node[]} parts */
    fill(...parts) {
        this.root.replaceChildren(...parts, this.edge);
    }

    /** @param {boolean} isOpen */
    setOpen(isOpen) {
        const { classList } = document.documentElement;
        if (classList.contains("workbench-open") === isOpen) return;
        const reading = firstInSight();
        const top = reading?.getBoundingClientRect().top ?? 0;
        classList.toggle("workbench-open", isOpen);
        browserStore.update("layout", { isOpen });
        this.uncoverChapter();
        scrollBy(0, (reading?.getBoundingClientRect().top ?? 0) - top);
    }

    /** Beside the workbench, the table of contents lies over the text. */
    uncoverChapter() {
        if (document.documentElement.matches(".workbench-open.sidebar-visible")) {
            document.getElementById("mdbook-sidebar-toggle")?.click();
        }
    }

    enter() {
        this.setOpen(true);
        this.onEnter();
    }

    hide() {
        this.setOpen(false);
        this.opener.focus({ preventScroll: true });
    }

    /** @param {KeyboardEvent} event Ctrl+E goes from the chapter to the editor, and back. */
    cross(event) {
        if (event.key !== "e" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (!this.root.contains(document.activeElement)) return this.enter();

        if (this.root.offsetLeft === 0) this.setOpen(false);
        const place = this.origin && isInSight(this.origin) ? this.origin : firstInSight();
        if (place && place.tabIndex < 0) place.tabIndex = -1;
        place?.focus({ preventScroll: true });
    }
}

/** @param {Element} part */
function isInSight(part) {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 60 && top < innerHeight;
}

/** The part of the chapter that is being read. */
function firstInSight() {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main > *")]).find(isInSight);
}
