import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { button, counted } from "../widgets/button.js";
import { difference } from "../widgets/difference.js";
import { placeButton } from "./parts.js";

/** @import { Workbench } from "../workbench.js" */

/** How one of the learner's files differs from the book's at a checkpoint, or from the disk's. It follows their typing. */
export class ComparisonPanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.body = workbench.panels.add("Compare", false);
        /** @type {{ path: string, checkpoint: string | null } | null} */
        this.wanted = null;
        let alarm = 0;
        for (const news of [workbench.project.on.edited, workbench.project.on.replaced]) {
            news.push(({ path, conflict }) => {
                if (path !== this.wanted?.path) return;
                if (this.wanted.checkpoint === null && !conflict) return this.close();
                clearTimeout(alarm);
                alarm = setTimeout(() => this.update().catch(() => {}), 600);
            });
        }
    }

    /**
     * @param {string} path
     * @param {string | null} checkpoint Null for the file on disk.
     */
    async open(path, checkpoint) {
        this.wanted = { path, checkpoint };
        await this.update();
        this.workbench.showPanel("Compare");
        this.body.scrollTop = 0;
        this.body.focus();
    }

    close() {
        this.wanted = null;
        this.workbench.panels.setListed("Compare", false);
    }

    async update() {
        const { wanted, workbench } = this;
        if (!wanted) return;
        const { path, checkpoint } = wanted;
        const { lines } = await api.compare(checkpoint, path, (await workbench.project.open(path)).text);
        if (wanted !== this.wanted) return;

        const other = checkpoint ? `ours at checkpoint ${checkpoint}` : "the other";
        const count = (/** @type {string} */ kind) =>
            counted(lines.filter((line) => line.kind === kind).length, "line");
        const summary = lines.every(({ kind }) => kind === "same")
            ? [element("span", { class: "good" }, `✓ Your ${path} is the same as ${other}.`)]
            : [
                  `Your ${path} and ${other}: `,
                  element("ins", {}, `+ ${count("added")} that you lack`),
                  " ",
                  element("del", {}, `− ${count("removed")} only in yours`),
              ];
        const close = button("✕", () => (this.close(), workbench.panels.tabs.focus()), {
            class: "quiet close",
            "aria-label": "Close the comparison",
        });
        const numeral = (/** @type {number} */ line) => placeButton(workbench, `${path}:${line}`, `${line}`);
        this.body.replaceChildren(close, element("p", {}, ...summary), difference(lines, "removed", numeral));
    }
}
