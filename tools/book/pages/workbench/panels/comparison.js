import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { button, counted } from "../widgets/button.js";
import { placeButton } from "./parts.js";

/** @import { Workbench } from "../workbench.js" */

/** How many equal lines are shown on each side of a difference. */
const CONTEXT = 2;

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
        this.workbench.panels.unlist("Compare");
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
                  element("ins", {}, `+ ${count("ours")} that you lack`),
                  " ",
                  element("del", {}, `− ${count("yours")} only in yours`),
              ];
        const close = button("✕", () => (this.close(), workbench.panels.tabs.focus()), {
            class: "quiet close",
            "aria-label": "Close the comparison",
        });
        this.body.replaceChildren(
            close,
            element("p", {}, ...summary),
            element("div", { class: "difference" }, ...this.rows(path, lines)),
        );
    }

    /**
     * @param {string} path
     * @param {Routes.Comparison["lines"]} lines
     */
    rows(path, lines) {
        const isNear = (/** @type {number} */ at) =>
            lines.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).some(({ kind }) => kind !== "same");
        let number = 0;
        return lines.flatMap(({ kind, text }, at) => {
            if (kind !== "ours") number++;
            if (!isNear(at)) return at > 0 && isNear(at - 1) ? [element("div", { class: "gap" }, "⋮")] : [];
            const [tag, sign] = /** @type {const} */ ({ same: ["span", " "], ours: ["ins", "+"], yours: ["del", "−"] })[
                kind
            ];
            const place =
                kind === "ours" ? element("span") : placeButton(this.workbench, `${path}:${number}`, `${number}`);
            if (kind === "same") place.tabIndex = -1;
            return [element("div", {}, place, element(tag, {}, `${sign} ${text}`))];
        });
    }
}
