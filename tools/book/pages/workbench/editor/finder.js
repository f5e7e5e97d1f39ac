import { element, setText } from "../../player/dom.js";
import { button } from "../widgets/button.js";
import { rewrite } from "./editor.js";

/** @import { Editor } from "./editor.js" */

/** The bar that finds and replaces in the open file. Case matters, as it does to Rust. */
export class Finder {
    /** @param {() => Editor} editor */
    constructor(editor) {
        this.editor = editor;
        this.wanted = element("input", {
            type: "text",
            "aria-label": "Find",
            placeholder: "Find",
            spellcheck: "false",
        });
        this.instead = element("input", { type: "text", "aria-label": "Replace with", placeholder: "Replace with" });
        this.count = element("span", { class: "count", role: "status" });
        this.root = element("div", { class: "finder row", role: "search", "aria-label": "In this file", hidden: "" });
        this.root.append(
            this.wanted,
            button("↑", () => this.find("previous"), { "aria-label": "Previous match" }),
            button("↓", () => this.find("next"), { "aria-label": "Next match" }),
            this.count,
            this.instead,
            button("Replace", () => this.replace()),
            button("All", () => this.replaceAll(), { "aria-label": "Replace all" }),
            button("✕", () => this.close(), { "aria-label": "Close the search", class: "quiet" }),
        );
        this.wanted.addEventListener("input", () => this.find("nearest"));
        this.root.addEventListener("keydown", (event) => {
            if (event.key === "Escape") this.close();
            else if (event.key !== "Enter") return;
            else if (event.target === this.wanted) this.find(event.shiftKey ? "previous" : "next");
            else if (event.target === this.instead) this.replace();
        });
    }

    open() {
        if (this.selected && !this.selected.includes("\n")) this.wanted.value = this.selected;
        this.root.hidden = false;
        this.wanted.focus();
        this.wanted.select();
        this.find("nearest");
    }

    close() {
        this.root.hidden = true;
        this.editor().focus();
    }

    get selected() {
        const { text, selection } = this.editor();
        return text.slice(selection.start, selection.end);
    }

    /** Where each match starts. */
    get matches() {
        const [{ text }, wanted] = [this.editor(), this.wanted.value];
        const starts = [];
        for (let at = text.indexOf(wanted); wanted && at >= 0; at = text.indexOf(wanted, at + wanted.length))
            starts.push(at);
        return starts;
    }

    /** @param {"nearest" | "next" | "previous"} which */
    find(which) {
        const [{ matches }, { start, end }] = [this, this.editor().selection];
        const found =
            which === "previous"
                ? (matches.findLast((at) => at < start) ?? matches.at(-1))
                : (matches.find((at) => at >= (which === "next" ? end : start)) ?? matches[0]);
        if (found === undefined) return setText(this.count, this.wanted.value && "No match");
        this.editor().select({ start: found, end: found + this.wanted.value.length });
        setText(this.count, `${matches.indexOf(found) + 1} of ${matches.length}`);
    }

    replace() {
        const editor = this.editor();
        if (this.selected && this.selected === this.wanted.value) {
            const after = editor.selection.start + this.instead.value.length;
            editor.replace(editor.selection, this.instead.value);
            editor.select({ start: after, end: after });
        }
        this.find("next");
    }

    replaceAll() {
        const { length } = this.matches;
        if (length > 0) rewrite(this.editor(), this.editor().text.split(this.wanted.value).join(this.instead.value));
        setText(this.count, `${length} replaced`);
    }
}
