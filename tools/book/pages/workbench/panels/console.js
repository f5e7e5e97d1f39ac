import { element } from "../../player/dom.js";
import { withPlaces } from "./parts.js";

/** @import { Workbench } from "../workbench.js" */

/** In characters. What is older scrolls away. */
const LONGEST = 60_000;

/** What the program has printed since it started. */
export class ConsolePanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.body = workbench.panels.add("Console");
        this.text = "";
        this.frame = 0;
        this.draw();
    }

    clear() {
        this.text = "";
        this.print("");
    }

    /** @param {string} text */
    print(text) {
        this.text += text;
        if (this.text.length > LONGEST) this.text = `…${this.text.slice(-LONGEST / 2)}`;
        this.frame ||= requestAnimationFrame(() => this.draw());
    }

    draw() {
        const { workbench, body, text } = this;
        this.frame = 0;
        const wasAtEnd = body.scrollTop + body.clientHeight >= body.scrollHeight - 8;
        const empty = element("p", { class: "faint" }, "What your program prints with println! or dbg! shows here.");
        body.replaceChildren(text ? element("pre", {}, ...withPlaces(workbench, text)) : empty);
        if (wasAtEnd) body.scrollTop = body.scrollHeight;
        const lines = text ? text.trimEnd().split("\n").length : 0;
        workbench.panels.setBadge("Console", lines > 99 ? "99+" : `${lines || ""}`);
    }
}
