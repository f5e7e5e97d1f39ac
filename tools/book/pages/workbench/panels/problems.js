import { element } from "../../player/dom.js";
import { counted } from "../widgets/button.js";
import { problemItem } from "./parts.js";

/** @import { Workbench } from "../workbench.js" */

/** Half a line is always an error. So the panel comes forward only after this many quiet milliseconds. */
const QUIET = 900;

/** The compiler's errors and warnings, and what a program died of. */
export class ProblemsPanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.body = workbench.panels.add("Problems");
        this.alarm = 0;
        this.hadErrors = false;
        workbench.project.on.edited.push(() => clearTimeout(this.alarm));
    }

    /**
     * @param {Routes.Problem[]} problems
     * @param {"now" | "soon" | "never"} when When an error should bring the panel to the front.
     */
    show(problems, when) {
        const { workbench, body } = this;
        const errors = problems.filter(({ level }) => level === "error");
        const sorted = [...errors, ...problems.filter(({ level }) => level !== "error")];
        const items = sorted.map((problem) => problemItem(workbench, problem, problem === errors[0]));
        body.replaceChildren(
            items.length
                ? element("ul", {}, ...items)
                : element("p", { class: "faint" }, "The compiler has no complaint."),
        );
        body.scrollTop = 0;
        workbench.pane.mark(problems);
        workbench.panels.setBadge(
            "Problems",
            `${errors.length || problems.length || ""}`,
            errors.length ? "bad" : "doubtful",
        );

        clearTimeout(this.alarm);
        const [first] = errors;
        if (!first) {
            workbench.panels.urge(null);
            if (this.hadErrors) workbench.announce("No errors.");
            this.hadErrors = false;
        } else if (when !== "never") {
            const comeForward = () => {
                this.hadErrors = true;
                workbench.panels.urge("Problems");
                const where = first.place ? `${first.place.file}, line ${first.place.line}: ` : "";
                workbench.announce(`${counted(errors.length, "error")}. ${where}${first.message}`);
            };
            this.alarm = setTimeout(comeForward, when === "now" ? 0 : QUIET);
        }
    }
}
