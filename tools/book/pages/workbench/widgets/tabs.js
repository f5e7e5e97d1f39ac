import { element, setText } from "../../player/dom.js";
import { button } from "./button.js";

/** @typedef {{ id: string, label: string, badge?: string, tone?: string }} Tab */

/** A row of tabs. It is one stop for the Tab key, and the arrows move along it. */
export class Tabs {
    /**
     * @param {string} label
     * @param {(id: string) => void} choose
     */
    constructor(label, choose) {
        this.choose = choose;
        this.root = element("div", { class: "tabs", role: "tablist", "aria-label": label });
        /** @type {Map<string, HTMLButtonElement>} */
        this.buttons = new Map();
        this.chosen = "";
        this.root.addEventListener("keydown", (event) => this.step(event));
    }

    /**
     * Keeps each tab that is still wanted, so that it keeps the focus too.
     * @param {Tab[]} tabs
     * @param {string} chosen
     */
    show(tabs, chosen) {
        const old = this.buttons;
        this.buttons = new Map(tabs.map(({ id }) => [id, old.get(id) ?? this.create(id)]));
        for (const [id, node] of old) if (!this.buttons.has(id)) node.remove();
        tabs.forEach(({ id, label, badge = "", tone = "" }, index) => {
            const node = /** @type {HTMLButtonElement} */ (this.buttons.get(id));
            setText(node.children[0], label);
            setText(node.children[1], badge);
            node.children[1].className = `badge ${tone}`;
            node.setAttribute("aria-selected", String(id === chosen));
            node.tabIndex = id === chosen ? 0 : -1;
            const there = this.root.children.item(index);
            if (there !== node) this.root.insertBefore(node, there);
        });
        if (chosen !== this.chosen) this.buttons.get(chosen)?.scrollIntoView({ block: "nearest", inline: "nearest" });
        this.chosen = chosen;
    }

    focus() {
        this.buttons.get(this.chosen)?.focus();
    }

    /** @param {string} id */
    create(id) {
        const tab = button("", () => this.choose(id), { role: "tab" });
        tab.append(element("span"), " ", element("span"));
        return tab;
    }

    /** @param {KeyboardEvent} event */
    step(event) {
        const all = [...this.buttons];
        const now = all.findIndex(([, node]) => node === event.target);
        const next = { ArrowLeft: now - 1, ArrowRight: (now + 1) % all.length, Home: 0, End: -1 }[event.key];
        const [id, node] = (next !== undefined && all.at(next)) || [];
        if (!id) return;
        event.preventDefault();
        this.choose(id);
        node?.focus();
    }
}
