import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { button } from "../widgets/button.js";
import { picture, problemItem, waiting, withPlaces } from "./parts.js";

/** @import { Workbench } from "../workbench.js" */

/** What makes a link in a terminal. The server has turned its escape characters into spaces. */
const TERMINAL_LINK = / \]8;;.*? \\/g;

/**
 * The tests that have failed for some other reason than a snapshot.
 * @param {string} output
 */
function otherFailures(output) {
    const pieces = output.split(/^---- (\S+) stdout ----$/m);
    return pieces.filter((_, at) => at % 2 && !pieces[at + 1].includes("snapshot assertion"));
}

/** Runs the learner's own tests, and shows each new snapshot for them to accept. */
export class TestsPanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.body = workbench.panels.add("Tests", false);
        this.runs = 0;
        workbench.desk.on.subject.push(() => {
            this.runs++;
            workbench.panels.unlist("Tests");
        });
        this.edits = 0;
        for (const news of [workbench.project.on.edited, workbench.project.on.replaced]) {
            news.push(() => {
                this.edits++;
                this.markStale();
            });
        }
    }

    /** A snapshot of code that has since been changed is not one to accept. */
    markStale() {
        this.body.querySelector(".verdict")?.classList.add("stale");
        for (const accept of this.body.querySelectorAll(".snapshot .row button")) accept.setAttribute("disabled", "");
    }

    async run() {
        const { workbench, body } = this;
        const run = ++this.runs;
        workbench.showPanel("Tests");
        body.replaceChildren(...waiting("Running your tests…"));
        try {
            await workbench.project.saveAll();
            const { edits } = this;
            const tests = await api.test(workbench.desk.subject.file);
            if (run !== this.runs) return;
            this.show(tests);
            if (edits !== this.edits) this.markStale();
        } catch (error) {
            body.replaceChildren(
                element(
                    "p",
                    { class: "bad", role: "alert" },
                    `The tests were not run. ${/** @type {Error} */ (error).message}`,
                ),
            );
        }
    }

    /** @param {Routes.Tests} tests */
    show({ isPass, problems, output, snapshots }) {
        const { workbench, body } = this;
        const errors = problems.filter(({ level }) => level === "error");
        let heading = isPass ? "✓ No test fails" : "A test fails";
        const failures = otherFailures(output);
        if (snapshots.length > 0 && failures.length === 0) heading = "Look at the snapshot. Is it right?";
        if (errors.length > 0) heading = "The tests do not compile";
        body.replaceChildren(
            element(
                "div",
                { class: `verdict ${isPass ? "passed" : "failed"}` },
                element("h3", {}, heading),
                element("p", { class: "when-stale faint" }, "The code has changed since. Test again."),
                ...failures.map((name) => element("p", { class: "bad" }, "✗ ", element("code", {}, name))),
            ),
            element("ul", {}, ...errors.map((error, index) => problemItem(workbench, error, index === 0))),
            ...snapshots.map((snapshot) => this.offer(snapshot)),
            element("pre", {}, ...withPlaces(workbench, output.replace(TERMINAL_LINK, "").trim())),
        );
        body.scrollTop = 0;
        if (errors.length > 0) workbench.pane.mark(problems);
        workbench.announce(heading);
    }

    /** @param {Routes.Snapshot} snapshot */
    offer(snapshot) {
        const { name, kind, old } = snapshot;
        const side = (/** @type {string} */ caption, /** @type {string} */ content) => {
            const shown = kind === "picture" ? picture(content, `${caption}: ${name}`) : element("pre", {}, content);
            return element("figure", {}, element("figcaption", { class: "faint" }, caption), shown);
        };
        const accept = async () => {
            await api.accept(snapshot);
            this.body.focus();
            await this.run();
        };
        const sides =
            old === null ? [side("New", snapshot.new)] : [side("Accepted before", old), side("Now", snapshot.new)];
        const go = button("Accept", () => this.workbench.attempt(accept), { "aria-label": `Accept ${name}` });
        return element(
            "div",
            { class: "snapshot" },
            element("p", { class: "row" }, element("code", {}, name), go),
            element("div", { class: "sides" }, ...sides),
        );
    }
}
