import { element } from "../../player/dom.js";
import { Tabs } from "../widgets/tabs.js";

/** @import { Tab } from "../widgets/tabs.js" */

/** The panels beside the picture. One shows at a time. */
export class Panels {
    constructor() {
        this.tabs = new Tabs("Panels", (id) => this.show(id));
        this.root = element("div", { class: "panels" }, this.tabs.root);
        /** @type {(Tab & { body: HTMLElement, isListed: boolean })[]} */
        this.all = [];
        this.chosen = "Task";
        /** @type {string | null} One that has come to the front for as long as it has news. */
        this.urgent = null;
        /** @type {((id: string) => void)[]} Those to tell when one is chosen. */
        this.onShow = [];
        /** @type {Set<string>} Those that no news pushes aside while the focus is with them. */
        this.undisturbed = new Set();
    }

    /**
     * @param {string} label
     * @param {boolean} isListed Whether it has a tab before it has first been shown.
     */
    add(label, isListed = true) {
        const body = element("div", { class: "panel", role: "tabpanel", "aria-label": label, tabindex: "0" });
        this.all.push({ id: label, label, body, isListed });
        this.root.append(body);
        this.update();
        return body;
    }

    /** @param {string} id */
    show(id) {
        [this.chosen, this.urgent] = [id, null];
        this.update();
        for (const listener of this.onShow) listener(id);
    }

    /** @param {string | null} id Null gives the front back to the panel that was chosen. */
    urge(id) {
        const isInUse = this.undisturbed.has(this.urgent ?? this.chosen) && this.root.contains(document.activeElement);
        if (isInUse) return;
        this.urgent = id;
        this.update();
    }

    /**
     * @param {string} id A panel that was not listed at first.
     * @param {boolean} isListed
     */
    setListed(id, isListed) {
        for (const panel of this.all) if (panel.id === id) panel.isListed = isListed;
        if (this.chosen === id && !isListed) this.chosen = "Task";
        this.update();
    }

    /**
     * @param {string} id
     * @param {string} badge
     */
    setBadge(id, badge, tone = "") {
        for (const panel of this.all) if (panel.id === id) Object.assign(panel, { badge, tone });
        this.update();
    }

    update() {
        const front = this.urgent ?? this.chosen;
        for (const panel of this.all) {
            panel.body.hidden = panel.id !== front;
            panel.isListed ||= panel.id === front;
        }
        this.tabs.show(
            this.all.filter(({ isListed }) => isListed),
            front,
        );
    }
}
