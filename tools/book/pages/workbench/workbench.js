import { element } from "../player/dom.js";
import { api } from "./api.js";
import { Desk } from "./desk.js";
import { conflictBar } from "./editor/conflicts.js";
import { EditorPane } from "./editor/pane.js";
import { savingStatus } from "./files/saving-status.js";
import { ComparisonPanel } from "./panels/comparison.js";
import { ConsolePanel } from "./panels/console.js";
import { HistoryPanel } from "./panels/history.js";
import { Panels } from "./panels/panels.js";
import { ProblemsPanel } from "./panels/problems.js";
import { TaskPanel } from "./panels/task.js";
import { TestsPanel } from "./panels/tests.js";
import { Runner } from "./running/runner.js";
import { fileBar, toolbar } from "./toolbar.js";
import { splitter } from "./widgets/splitter.js";

/** @import { Project } from "./files/project.js" */
/** @import { Frame } from "./frame.js" */

/** Holds the parts together, and does what more than one of them has to ask for. */
export class Workbench {
    /**
     * @param {Frame} frame
     * @param {Project} project
     */
    constructor(frame, project) {
        this.frame = frame;
        this.project = project;
        this.desk = new Desk(project);
        this.pane = new EditorPane(
            this.desk,
            (path) => this.attempt(() => this.desk.open(path)),
            (text) => this.say(text),
        );
        this.panels = new Panels();
        this.task = new TaskPanel(this);
        this.problems = new ProblemsPanel(this);
        this.console = new ConsolePanel(this);
        this.runner = new Runner(this);
        this.tests = new TestsPanel(this);
        this.history = new HistoryPanel(this);
        this.comparison = new ComparisonPanel(this);
        this.toast = element("p", { class: "toast", role: "status" });
        this.voice = element("p", { class: "for-screen-readers", role: "status" });
        this.toastAlarm = 0;

        this.layOut();
        frame.root.addEventListener("keydown", (event) => this.shortcut(event), { capture: true });
        project.on.replaced.push(({ path, isSaved, base }) => {
            if (base !== null)
                this.say(
                    isSaved
                        ? `${path} has changed outside this page, and is shown as it is now.`
                        : `Your unsaved changes to ${path} are back.`,
                );
        });
    }

    layOut() {
        const { frame, pane } = this;
        const { word, bar } = savingStatus(this.project);
        const plain = element(
            "button",
            { type: "button", class: "for-screen-readers" },
            "Change between the full editor and the plain one, which suits a screen reader",
        );
        plain.addEventListener("click", () => pane.changeEditor());
        const upper = element(
            "div",
            { class: "upper" },
            fileBar(this),
            pane.finder.root,
            pane.reminder,
            plain,
            pane.editor.root,
            this.toast,
        );
        /** @type {HTMLElement} */
        const lower = element("div", { class: "lower" }, this.runner.view.root);
        lower.append(
            splitter("panels", "Width of the panels", 52, () => lower.getBoundingClientRect()),
            this.panels.root,
        );
        const between = splitter("height", "Height of the picture", 43, () => frame.root.getBoundingClientRect());
        frame.fill(toolbar(this, word, frame.closer), bar, conflictBar(this), upper, between, lower, this.voice);
        frame.onEnter = () => this.goToEditor();
    }

    /** @param {KeyboardEvent} event */
    shortcut(event) {
        if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
        const action = {
            enter: () => (event.shiftKey ? this.task.check() : this.runner.run()),
            s: () => this.format(),
            f: () => this.pane.finder.open(),
        }[event.key.toLowerCase()];
        if (!action) return;
        event.preventDefault();
        event.stopPropagation();
        this.attempt(action);
    }

    /**
     * Does what the learner has asked for, or tells them why not.
     * @param {() => unknown} action
     */
    async attempt(action) {
        try {
            await action();
        } catch (error) {
            this.say(/** @type {Error} */ (error).message, "bad");
        }
    }

    /** @param {string} text Shown for as long as it takes to read, and spoken. */
    say(text, tone = "") {
        this.toast.textContent = text;
        this.toast.className = `toast ${tone}`;
        clearTimeout(this.toastAlarm);
        this.toastAlarm = setTimeout(() => this.toast.replaceChildren(), 2000 + 70 * text.length);
    }

    /** @param {string} text Only spoken, as the eye has it already. */
    announce(text) {
        this.voice.textContent = text;
    }

    /** Brings the editor and the panels into sight. */
    reveal() {
        this.frame.setOpen(true);
        this.runner.view.setLarge(false);
    }

    /** @param {string} id */
    showPanel(id) {
        this.reveal();
        this.panels.show(id);
    }

    goToEditor() {
        this.reveal();
        this.pane.editor.focus();
    }

    /**
     * @param {string} path
     * @param {number} [line]
     */
    async goTo(path, line, column = 1) {
        await this.desk.open(path);
        this.goToEditor();
        if (line) this.pane.goTo(line, column);
    }

    /** @param {string} id A subject's. */
    async choose(id) {
        await this.desk.choose(id);
        this.showPanel("Task");
        this.goToEditor();
    }

    /** @param {string} checkpoint */
    async tryOut(checkpoint, file = "src/main.rs") {
        await api.scratch(checkpoint, false);
        await this.project.look();
        await this.goTo(`scratch/${checkpoint}/${file}`);
        this.showPanel("Task");
    }

    async format() {
        this.say(await this.pane.format());
    }
}
