import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { owns } from "../subjects.js";
import { button } from "../widgets/button.js";
import { picture, problemItem, waiting, withCode, withPlaces } from "./parts.js";
import { Result } from "./result.js";

/** @import { Subject } from "../subjects.js" */
/** @import { Workbench } from "../workbench.js" */

/** What makes a link in a terminal. The server has turned its escape characters into spaces. */
const TERMINAL_LINK = / \]8;;.*? \\/g;

/** @type {Record<Routes.Tests["status"], { heading: string, more?: string }>} */
const WORDS = {
    passed: { heading: "✓ No test fails" },
    failed: { heading: "A test fails" },
    noneRan: {
        heading: "No test ran",
        more: "A test is a function with `#[test]` above it. To see whether a task is done, press Check.",
    },
    cutShort: { heading: "The tests did not finish", more: "Does one of them reach `process::exit`?" },
    notCompiled: { heading: "The tests do not compile" },
};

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
        /** @type {Map<string, Result>} Of each program that has been tested. */
        this.results = new Map();
        workbench.desk.on.subject.push(() => {
            const result = this.results.get(workbench.desk.subject.file);
            this.body.replaceChildren(result?.root ?? "");
            workbench.panels.setListed("Tests", result !== undefined);
        });
    }

    async run(subject = this.workbench.desk.subject) {
        const { workbench, body } = this;
        const isOpen = () => workbench.desk.subject.file === subject.file;
        const result = this.results.get(subject.file) ?? new Result(workbench.project, (path) => owns(subject, path));
        this.results.set(subject.file, result);
        result.root.replaceChildren(...waiting("Running your tests…"));
        if (isOpen()) {
            body.replaceChildren(result.root);
            workbench.showPanel("Tests");
        }
        const tests = await result.renew(
            () => api.test(subject.file),
            (tests) => this.report(subject, tests),
            "The tests were not run.",
        );
        if (!tests || !isOpen()) return;
        body.scrollTop = 0;
        if (tests.status === "notCompiled") workbench.pane.mark(tests.problems);
        workbench.announce(body.querySelector("h3")?.textContent ?? "");
    }

    /**
     * @param {Subject} subject
     * @param {Routes.Tests} tests
     */
    report(subject, { status, isPass, problems, output, snapshots }) {
        const { workbench } = this;
        const errors = problems.filter(({ level }) => level === "error");
        const failures = otherFailures(output);
        const { heading, more } =
            snapshots.length > 0 && failures.length === 0 ? { heading: "Look at the snapshot. Is it right?" } : WORDS[status];
        return [
            element(
                "div",
                { class: `verdict ${isPass ? "passed" : "failed"}` },
                element("h3", {}, heading),
                element("p", { class: "when-stale faint" }, "The code has changed since. Test again."),
                more ? element("p", {}, ...withCode(more)) : "",
                ...failures.map((name) => element("p", { class: "bad" }, "✗ ", element("code", {}, name))),
            ),
            element("ul", {}, ...errors.map((error, index) => problemItem(workbench, error, index === 0))),
            ...snapshots.map((snapshot) => this.offer(subject, snapshot)),
            element("pre", {}, ...withPlaces(workbench, output.replace(TERMINAL_LINK, "").trim())),
        ];
    }

    /**
     * @param {Subject} subject
     * @param {Routes.Snapshot} snapshot
     */
    offer(subject, snapshot) {
        const { name, kind, old } = snapshot;
        const side = (/** @type {string} */ caption, /** @type {string} */ content) => {
            const shown = kind === "picture" ? picture(content, `${caption}: ${name}`) : element("pre", {}, content);
            return element("figure", {}, element("figcaption", { class: "faint" }, caption), shown);
        };
        const accept = async () => {
            await api.accept(snapshot);
            this.body.focus();
            await this.run(subject);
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
