import { element } from "../../player/dom.js";
import { INDENT, indentAfter } from "./editor.js";

/** @import { Editor, Mark, Note, Span } from "./editor.js" */

/** A bracket, or a comment, string or character in which brackets do not count. */
const BRACKETS = /\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'|[{([\])}]/g;
const ONE_INDENT = RegExp(`^( {1,${INDENT.length}}|\\t)`, "gm");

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
            if (event.isComposing || area.readOnly) return;
            if (this.indentFor(event)) event.preventDefault();
        });
        this.areas.set(path, area);
        this.root.append(area);
        return area;
    }

    /**
     * @param {KeyboardEvent} event
     * @returns {boolean} Whether the key has been dealt with. If not, Shift+Tab leaves the editor, as Tab does.
     */
    indentFor({ key, shiftKey }) {
        const { text, selection } = this;
        const start = startOfLine(text, selection.start);
        const before = text.slice(start, selection.start);
        if (key === "Enter") {
            this.replace(selection, `\n${indentAfter(before)}`);
            return true;
        }
        if (/^[})\]]$/.test(key) && /^\s+$/.test(before)) {
            const indentation = indentOfOpening(text.slice(0, start)) ?? before;
            this.replace({ start, end: selection.end }, indentation + key);
            return true;
        }
        return key === "Tab" && shiftKey && this.outdent();
    }

    /** @returns {boolean} Whether any of the selected lines was indented. */
    outdent() {
        const { text, selection } = this;
        const start = startOfLine(text, selection.start);
        // The cursor may stand within the indentation. A line that the selection only reaches is left out.
        const last = Math.max(selection.end - 1, selection.start);
        const end = `${text}\n`.indexOf("\n", last);
        const lines = text.slice(start, end);
        const outdented = lines.replace(ONE_INDENT, "");
        if (outdented === lines) return false;
        /** @param {number} at */
        const moved = (at) => start + text.slice(start, at).replace(ONE_INDENT, "").length;
        this.replace({ start, end }, outdented);
        this.area.setSelectionRange(moved(selection.start), moved(selection.end));
        return true;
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
        this.area.setSelectionRange(start, end);
        // Only this old call scrolls to the cursor, as a key does.
        if (document.activeElement === this.area && document.execCommand("insertText", false, text)) return;
        this.area.setRangeText(text, start, end, "end");
        this.onChange();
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

/**
 * @param {string} text
 * @param {number} at
 */
function startOfLine(text, at) {
    return text.slice(0, at).lastIndexOf("\n") + 1;
}

/** @param {string} code The indentation of its line with the last bracket that is still open, if one is. */
function indentOfOpening(code) {
    const open = [];
    for (const { 0: found, index } of code.matchAll(BRACKETS)) {
        if ("{([".includes(found)) open.push(index);
        if ("})]".includes(found)) open.pop();
    }
    const last = open.pop();
    return last === undefined ? undefined : /^[ \t]*/.exec(code.slice(startOfLine(code, last)))?.[0];
}
