import { element, setText } from "./dom.js";

/** @import { Part, Speech } from "./program.js" */

/**
 * A program's speech as HTML: live news, then cards and buttons that can be pressed, and facts.
 *
 * A screen reader always has it. The eye has it where the picture is too small to read.
 */
export class Readout {
    /** @param {(part: Part) => void} activate Presses a card or a button. */
    constructor(activate) {
        this.activate = activate;
        this.news = element("p", { class: "news unseen", role: "status" });
        this.list = element("div", { class: "parts" });
        this.root = element("div", { class: "readout" }, this.news, this.list);
        /** @type {Map<string, HTMLElement>} */
        this.nodes = new Map();
        this.isSeen = false;
    }

    /** @param {boolean} isSeen Whether the facts and the buttons are for the eye too. */
    setSeen(isSeen) {
        this.isSeen = isSeen;
        this.list.classList.toggle("unseen", !isSeen);
    }

    /**
     * Keeps each node that is still wanted, so that a reader does not lose their place.
     * @param {Speech} speech
     */
    show({ news, parts }) {
        setText(this.news, news);
        const old = this.nodes;
        const focused = [...this.list.children].findIndex((node) => node.contains(document.activeElement));
        this.nodes = new Map();
        for (const part of parts) {
            let name = `${part.kind} ${part.key ?? ""}`;
            while (this.nodes.has(name)) name += "+";
            const node = old.get(name) ?? this.create(part);
            this.fill(node, part);
            this.nodes.set(name, node);
        }
        for (const [name, node] of old) if (!this.nodes.has(name)) node.remove();
        [...this.nodes.values()].forEach((node, index) => {
            const there = this.list.children.item(index);
            if (there !== node) this.list.insertBefore(node, there);
        });
        if (focused >= 0 && !this.list.contains(document.activeElement)) this.focusNear(focused);
    }

    /**
     * When the card that had the focus has gone, gives it to the last one before, or to a button.
     * @param {number} index Where that card was.
     */
    focusNear(index) {
        const nodes = [...this.nodes.values()];
        const card = nodes.slice(0, index + 1).findLast((node) => node.matches(".card"));
        const canvas = /** @type {HTMLElement | undefined} */ (this.root.parentElement?.querySelector(".display canvas"));
        (card ?? nodes.find((node) => node.matches("button")) ?? canvas)?.focus({ preventScroll: true });
    }

    /** @param {Part} part */
    create(part) {
        if (part.kind === "fact") return element("p");
        if (part.kind === "spoiler") {
            return element("details", {}, element("summary", {}, "The sets on the table"), element("p"));
        }
        const button = element("button", { type: "button", class: part.kind === "card" ? "card unseen" : "" });
        button.addEventListener("click", () => this.activate(part));
        return button;
    }

    /**
     * @param {HTMLElement} node
     * @param {Part} part
     */
    fill(node, { kind, words, key, isSelected }) {
        setText(node.querySelector("p") ?? node, kind === "card" ? `${key}: ${words}` : words);
        if (kind === "card") node.setAttribute("aria-pressed", String(isSelected));
        if (kind === "button") node.setAttribute("aria-keyshortcuts", key ?? "");
        // Tab must not stop at what cannot be seen. A screen reader gets there without it.
        const isTabStop = this.isSeen && kind !== "card";
        if (kind !== "fact") (node.querySelector("summary") ?? node).tabIndex = isTabStop ? 0 : -1;
    }
}
