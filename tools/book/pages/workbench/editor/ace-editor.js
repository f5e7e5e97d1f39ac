/* global ace */

import { element } from "../../player/dom.js";
import { INDENT, indentAfter } from "./editor.js";

/** @import { Editor, Mark, Note, Span } from "./editor.js" */

const { Range } = ace.require("ace/range");

/** These need parts of Ace that mdBook does not carry, or take a key that we or the browser have a use for. */
const UNWANTED = [
    "undo",
    "redo",
    "find",
    "replace",
    "showSettingsMenu",
    "openCommandPallete",
    "gotoline",
    "goToNextError",
    "goToPreviousError",
];

/** Ace's Rust mode only colours. This one indents too. */
class RustMode extends ace.require("ace/mode/rust").Mode {
    /**
     * @param {unknown} _state
     * @param {string} line
     */
    getNextLineIndent(_state, line) {
        return indentAfter(line);
    }

    /**
     * @param {unknown} _state
     * @param {string} line
     * @param {string} typed
     */
    checkOutdent(_state, line, typed) {
        return /^\s+$/.test(line) && /^[})\]]$/.test(typed);
    }

    /**
     * Puts a closing bracket under the start of the line that opened it.
     * @param {unknown} _state
     * @param {any} session
     * @param {number} row
     */
    autoOutdent(_state, session, row) {
        const column = session.getLine(row).search(/\S/);
        const opening = session.findMatchingBracket({ row, column: column + 1 });
        if (opening) session.replace(new Range(row, 0, row, column), /^\s*/.exec(session.getLine(opening.row))?.[0]);
    }
}

/** @implements {Editor} */
export class AceEditor {
    /**
     * @param {() => void} onChange
     * @param {boolean} isReadOnly
     */
    constructor(onChange, isReadOnly) {
        this.root = element("div", { class: "code" });
        this.ace = ace.edit(this.root, {
            // Our styles colour it, to follow the book's theme.
            theme: { cssClass: "ace-workbench", cssText: "" },
            // Whoever types a listing in types its closing brackets too, and would get two of each.
            behavioursEnabled: false,
            showPrintMargin: false,
            showFoldWidgets: false,
            displayIndentGuides: false,
            scrollPastEnd: 0.3,
            readOnly: isReadOnly,
        });
        this.ace.renderer.setScrollMargin(6, 0);
        this.ace.commands.removeCommands(Object.fromEntries(UNWANTED.map((name) => [name, name])));
        this.ace.on("change", onChange);
        /** @type {Map<string, any>} */
        this.sessions = new Map();
        /** @type {Record<"marks" | "notes", object[]>} */
        this.inGutter = { marks: [], notes: [] };
        new ResizeObserver(() => this.ace.resize()).observe(this.root);
    }

    /**
     * @param {string} path
     * @param {string} text
     */
    open(path, text) {
        if (!this.sessions.has(path)) {
            const session = new ace.EditSession(text, path.endsWith(".rs") ? new RustMode() : "ace/mode/text");
            session.setOptions({ tabSize: INDENT.length, useSoftTabs: true, wrap: true, newLineMode: "unix" });
            this.sessions.set(path, session);
        }
        this.ace.setSession(this.sessions.get(path));
        const label = `${path}. Press Escape to leave the editor. With a screen reader, choose the plain editor.`;
        this.ace.textInput.getElement().setAttribute("aria-label", label);
        // What Ace draws is a window on the text, which a screen reader would take for all of it.
        for (const drawn of this.root.querySelectorAll(":scope > div")) drawn.setAttribute("aria-hidden", "true");
        for (const bar of this.root.querySelectorAll(".ace_scrollbar")) bar.setAttribute("tabindex", "-1");
    }

    /** @returns {string} */
    get text() {
        return this.ace.getValue();
    }

    /** @returns {Span} */
    get selection() {
        const { start, end } = this.ace.getSelectionRange();
        const { doc } = this.ace.session;
        return { start: doc.positionToIndex(start), end: doc.positionToIndex(end) };
    }

    /** @param {Span} span */
    select(span) {
        const range = this.rangeOf(span);
        this.ace.selection.setRange(range);
        this.ace.resize(true);
        if (!this.ace.isRowFullyVisible(range.start.row)) this.ace.scrollToLine(range.start.row, true, false);
    }

    /**
     * @param {Span} span
     * @param {string} text
     */
    replace(span, text) {
        this.ace.session.replace(this.rangeOf(span), text);
    }

    /** @param {Mark[]} marks */
    mark(marks) {
        const { session } = this.ace;
        this.removeMarkers("underlined");
        for (const { start, end, level } of marks) {
            // A missing semicolon is nowhere, so what stands before it is underlined.
            const range = this.rangeOf({ start: start === end ? Math.max(start - 1, 0) : start, end });
            session.addMarker(range, `underlined is-${level}`, "text");
        }
        this.inGutter.marks = marks.map((it) => ({ ...this.rangeOf(it).start, type: it.level, text: it.message }));
        session.setAnnotations(Object.values(this.inGutter).flat());
    }

    /** @param {Note[]} notes */
    annotate(notes) {
        const { session } = this.ace;
        this.removeMarkers("commented");
        for (const { line } of notes) session.addMarker(new Range(line - 1, 0, line - 1, Infinity), "commented", "fullLine");
        this.inGutter.notes = notes.map(({ line, text }) => ({ row: line - 1, type: "info", text }));
        session.setAnnotations(Object.values(this.inGutter).flat());
    }

    /** @param {string} kind */
    removeMarkers(kind) {
        const { session } = this.ace;
        for (const { id, clazz } of Object.values(session.getMarkers())) {
            if (clazz?.startsWith(kind)) session.removeMarker(id);
        }
    }

    focus() {
        // Ace's own `focus` does it again a moment later, and would take back a focus that has moved on.
        this.ace.textInput.focus();
    }

    /** @param {Span} span */
    rangeOf({ start, end }) {
        const { doc } = this.ace.session;
        return Range.fromPoints(doc.indexToPosition(start), doc.indexToPosition(end));
    }
}
