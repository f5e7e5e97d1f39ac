import { element } from "../../player/dom.js";
import { indentAfter } from "./editor.js";

/** @import { Editor, Mark, Note, Span } from "./editor.js" */

/**
 * The browser's own text area, which every screen reader and every touch screen knows.
 * @implements {Editor}
 */
export class PlainEditor {
    /**
     * @param {() => void} onChange
     * @param {boolean} isReadOnly
     */
    constructor(onChange, isReadOnly) {
        this.onChange = onChange;
        this.isReadOnly = isReadOnly;
        this.root = element("div", { class: "code plain" });
        /** @type {Map<string, HTMLTextAreaElement>} */
        this.areas = new Map();
        this.area = element("textarea");
    }

    /**
     * @param {string} path
     * @param {string} text
     */
    open(path, text) {
        this.area.hidden = true;
        this.area = this.areas.get(path) ?? this.create(path, text);
        this.area.hidden = false;
    }

    /**
     * @param {string} path
     * @param {string} text
     */
    create(path, text) {
        const off = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
        const area = element("textarea", { "aria-label": path, wrap: "off", ...off }, text);
        area.readOnly = this.isReadOnly;
        area.addEventListener("input", this.onChange);
        area.addEventListener("keydown", (event) => {
            if (event.key !== "Enter" || event.isComposing || area.readOnly) return;
            event.preventDefault();
            const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
            this.replace(this.selection, `\n${indentAfter(line)}`);
        });
        this.areas.set(path, area);
        this.root.append(area);
        return area;
    }

    get text() {
        return this.area.value;
    }

    get selection() {
        return { start: this.area.selectionStart, end: this.area.selectionEnd };
    }

    /** @param {Span} span */
    select({ start, end }) {
        const { area } = this;
        area.setSelectionRange(start, end);
        const top = (area.value.slice(0, start).split("\n").length - 1) * parseFloat(getComputedStyle(area).lineHeight);
        if (top < area.scrollTop || top > area.scrollTop + 0.9 * area.clientHeight)
            area.scrollTop = top - area.clientHeight / 2;
    }

    /**
     * @param {Span} span
     * @param {string} text
     */
    replace({ start, end }, text) {
        const focused = /** @type {HTMLElement | null} */ (document.activeElement);
        this.area.focus();
        this.area.setSelectionRange(start, end);
        // Only this old call leaves a step to undo. It needs the focus, which a hidden area cannot have.
        if (document.activeElement !== this.area || !document.execCommand("insertText", false, text)) {
            this.area.setRangeText(text, start, end, "end");
            this.onChange();
        }
        focused?.focus({ preventScroll: true });
    }

    /**
     * A text area cannot underline. The list of problems leads to each line instead.
     * @param {Mark[]} marks
     */
    mark(marks) {
        this.area.setAttribute("aria-invalid", String(marks.some(({ level }) => level === "error")));
    }

    /** @param {Note[]} notes Each of their lines gets a stripe, which scrolls with the text. */
    annotate(notes) {
        const stripes = notes.map(({ line }) => {
            const top = `calc(${getComputedStyle(this.area).paddingTop} + ${line - 1}lh)`;
            return `linear-gradient(var(--commented) 0 0) 0 ${top} / 100% 1lh no-repeat local`;
        });
        this.area.style.background = stripes.join(", ");
    }

    focus() {
        this.area.focus();
    }
}
