/* global path_to_root */

import { element, setText } from "../../player/dom.js";
import { api } from "../api.js";
import { CHAPTERS, PIXELS, inWords, pageChapter, placeOf, programOf } from "../chapters.js";
import { timeInWords } from "../history/timeline.js";
import { owns } from "../subjects.js";
import { button } from "../widgets/button.js";
import { picture, waiting, withCode, withPlaces } from "./parts.js";
import { Result } from "./result.js";

/** @import { Workbench } from "../workbench.js" */

/** What the open task asks, its last verdict and its hints. */
export class TaskPanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.body = workbench.panels.add("Task");
        this.verdict = element("div");
        this.standing = element("p");
        this.hints = element("div", { class: "hints" });
        /** @type {Map<string, Result>} Of each task that has been checked. */
        this.results = new Map();
        /** @type {Set<string>} The tasks that are being checked. */
        this.checking = new Set();
        workbench.desk.on.subject.push(() => this.introduce());
        workbench.project.on.looked.push(() => this.showStanding());
    }

    introduce() {
        const { subject, task } = this.workbench.desk;
        const result = this.results.get(subject.id);
        [this.verdict, this.hints] = [result?.root ?? element("div"), element("div", { class: "hints" })];
        this.body.replaceChildren(this.standing, this.verdict, this.hints);
        if (!result) this.explain();
        this.showStanding();
        if (task?.hintsGiven) this.workbench.attempt(() => this.fetchHints(subject.id, false));
    }

    /** Says what to do, until there is a verdict. */
    explain() {
        const { subject, task } = this.workbench.desk;
        /** @type {(...words: (Node | string)[]) => void} */
        const say = (...words) => this.verdict.append(element("p", {}, ...words));
        const check = element("b", {}, "Check");

        this.verdict.append(element("h3", {}, subject.title));
        if (subject.checkpoint) {
            say(
                `This is our program at checkpoint ${subject.checkpoint}. Try whatever you like in it: your own game is left alone.`,
            );
            const own = programOf(subject.checkpoint);
            say(button("Back to my game", () => this.workbench.attempt(() => this.workbench.goTo(own))));
        } else if (task?.kind === "milestone" && task.chapter) {
            const href =
                task.chapter === pageChapter && document.getElementById("the-assignment")
                    ? ""
                    : `${path_to_root}${task.chapter}.html`;
            say(
                `Write your ${task.file === PIXELS ? "library" : "game"} in the editor above. `,
                "It is saved and run as you type, and its picture is on the left.",
            );
            say(
                "Do ",
                element("a", { href: `${href}#the-assignment` }, `the assignment of ${inWords(task.chapter)}`),
                ", or type along with the chapter. Then press ",
                check,
                ".",
            );
        } else if (task) say("The task is at the top of the file. When you think that you have it, press ", check, ".");
        else say("It is saved and run as you type.");
    }

    /** It can change with no check in this page: in a terminal, at a deadline, or when the work is marked. */
    showStanding() {
        const { task } = this.workbench.desk;
        const passed = this.verdict.querySelector(".verdict.passed");
        if (!task?.pass) passed?.classList.add("stale");
        const isSaidAlready = task?.isPassed && passed?.matches(":not(.stale)");
        setText(this.standing, task && !isSaidAlready ? standingInWords(task) : "");
        this.standing.className = task?.isPassed ? "good" : "doubtful";
    }

    async check() {
        const { workbench } = this;
        const { project, desk } = workbench;
        const { subject, task } = desk;
        if (!task) return workbench.say("Only a milestone or an exercise can be checked.");
        workbench.showPanel("Task");
        if (this.checking.has(task.id)) return;
        this.checking.add(task.id);
        /** @param {string} path */
        const isJudged = (path) => (task.kind === "exercise" ? path === task.file : owns(subject, path));
        const result = this.results.get(task.id) ?? new Result(project, isJudged);
        this.results.set(task.id, result);
        if (this.verdict !== result.root) this.verdict.replaceWith((this.verdict = result.root));
        result.root.replaceChildren(...waiting(`Checking ${task.id}…`));
        workbench.announce("Checking.");

        const verdict = await result.renew(
            () => api.check(task.id).finally(() => project.look()),
            (verdict) => [this.report(task, verdict)],
            "It was not checked.",
        );
        this.checking.delete(task.id);
        if (!verdict) return;
        const words = verdict.isPass ? `${task.id} passes.` : `${task.id}: ${verdict.status}.`;
        if (desk.subject.id !== task.id) return workbench.say(`${words} Choose it again to see the verdict.`);
        this.showStanding();
        this.body.scrollTop = 0;
        workbench.announce(`${words} ${verdict.isPass ? this.standing.textContent : verdict.detail}`.trim());
    }

    /**
     * @param {Routes.Task} task
     * @param {Routes.Verdict} verdict
     */
    report(task, verdict) {
        const { workbench } = this;
        const { isPass, status, detail, checks } = verdict;
        const heading = element("h3", {}, isPass ? `✓ ${task.id} passes` : `Not yet: ${status}`);
        const report = element("div", { class: `verdict ${isPass ? "passed" : "failed"}` }, heading);
        report.append(element("p", { class: "when-stale faint" }, "The code has changed since. Check again."));
        // A sitting may ask for only the first lines of its milestone.
        const leading = checks.findIndex(({ passed }) => !passed);
        if (task.kind === "milestone" && leading > 0) {
            const words = leading === 1 ? "The first line passes" : `The first ${leading} lines pass`;
            report.append(element("p", { class: "good" }, `✓ ${words}, of ${checks.length}.`));
        }
        if (verdict.script !== null) {
            report.append(
                element(
                    "p",
                    {},
                    button("▶ Play the failure", () => workbench.attempt(() => workbench.runner.playFailure(verdict))),
                ),
            );
        }
        if (detail) {
            const isProse = task.kind === "milestone" && status === "wrong answer" && !detail.includes("-->");
            const pieces = withPlaces(workbench, detail.trim()).flatMap((piece) =>
                isProse && typeof piece === "string" ? withCode(piece) : [piece],
            );
            report.append(element("pre", { class: isProse ? "prose" : "" }, ...pieces));
        }
        if (verdict.picture)
            report.append(picture(verdict.picture, "Yours, the expected picture, and in pink where they differ"));
        if (!isPass && checks.length > 1) {
            const items = checks.map(({ name, passed }) =>
                element("li", { class: passed ? "good" : "bad" }, `${passed ? "✓" : "✗"} ${name}`),
            );
            report.append(element("ul", {}, ...items));
        }
        if (isPass) report.append(this.onward(task));
        return report;
    }

    /** @param {Routes.Task} passed */
    onward({ chapter }) {
        const { workbench } = this;
        const { tasks } = workbench.project.state;
        const exercise = tasks.find((task) => task.chapter === chapter && task.kind === "exercise" && !task.pass);
        const row = element("p", { class: "row" });
        if (exercise)
            row.append(
                button(`Exercise: ${exercise.title}`, () => workbench.attempt(() => workbench.choose(exercise.id))),
            );
        const next = CHAPTERS[placeOf(chapter) + 1];
        if (tasks.some((task) => task.chapter === next)) {
            const [page, words] = next === "pixel1" ? ["part-two", "part two"] : [next, inWords(next)];
            row.append(element("a", { href: `${path_to_root}${page}.html` }, `On to ${words}`));
        }
        return row;
    }

    async hint() {
        const { workbench } = this;
        const { task } = workbench.desk;
        if (!task) return workbench.say("Only a milestone or an exercise has hints.");
        workbench.showPanel("Task");
        await workbench.project.saveAll();
        workbench.announce(await this.fetchHints(task.id, true));
        this.body.scrollTop = this.body.scrollHeight;
    }

    /**
     * @param {string} id The task's.
     * @param {boolean} more Whether to ask for one more than have been given.
     */
    async fetchHints(id, more) {
        const { workbench } = this;
        const { hints, count } = await api.hint(id, more);
        if (more) await workbench.project.look();
        const paragraphs = hints.map((hint, index) =>
            element("p", {}, element("b", {}, `Hint ${index + 1} of ${count}. `), ...withCode(hint)),
        );
        if (more && count === 0) paragraphs.push(element("p", {}, "This task has no hints."));
        if (workbench.desk.subject.id !== id) return "";
        this.hints.replaceChildren(...paragraphs);
        return paragraphs.at(-1)?.textContent ?? "";
    }
}

/** @param {Routes.Task} task */
function standingInWords({ pass, kind }) {
    if (!pass) return "";
    const when = timeInWords(pass.time).textContent;
    if (pass.isLate) return `You passed this on ${when}, after the deadline. It counts only if your teacher accepts it.`;
    if (kind === "milestone") return `✓ You have passed this, with your program of ${when}.`;
    if (pass.isEarlier) return `✓ You have passed this, with your version of ${when}, which is in History. Your file has changed since.`;
    return "✓ You have passed this.";
}
