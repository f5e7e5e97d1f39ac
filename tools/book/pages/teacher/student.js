// One student's work: their code with the teacher's comments, their program, and a task's timeline.

import { element, setText } from "../player/dom.js";
import { Timeline, timeInWords } from "../workbench/history/timeline.js";
import { button } from "../workbench/widgets/button.js";
import { ask } from "./common.js";
import { CommentedCode } from "./student-code.js";
import { Playing, programOf } from "./student-program.js";

/** @param {Routes.Student} student */
export function openStudent(student) {
    new StudentDialog(student).open();
}

/** Each opening has its own, so a reply that comes late has nowhere to show under another's name. */
class StudentDialog {
    /** @param {Routes.Student} student */
    constructor(student) {
        this.student = student;
        /** @type {Routes.Code} */
        this.work = { version: null, files: [], tasks: [] };
        this.turns = 0;

        this.trouble = element("p", { class: "trouble", role: "alert" });
        this.age = element("p", { class: "age", role: "status" });
        this.files = element("select");
        this.tasks = element("select");
        this.code = new CommentedCode(student.id, (action) => this.attempt(action), () => this.labelFiles());
        this.playing = new Playing(student.id);
        this.timeline = new Timeline({
            ask: (route, query) => ask(`${route}?${new URLSearchParams({ ...query, student: student.id })}`),
            actions: (moment) => [button("Open this version", () => this.attempt(() => this.read(moment)))],
        });
        this.root = this.layOut();

        this.files.addEventListener("change", () => this.chooseFile(this.files.value));
        this.tasks.addEventListener("change", () => {
            this.showFile(this.task?.file ?? this.files.value);
            this.showTimeline();
        });
        this.root.addEventListener("close", () => {
            this.playing.stop();
            this.root.remove();
        });
    }

    layOut() {
        const { id, name } = this.student;
        /** @type {HTMLElement} */
        const controls = element(
            "div",
            { class: "controls" },
            element("h2", {}, name),
            element("label", {}, "File ", this.files),
            button("Refresh and play", () => this.refresh()),
            element("a", { href: `students/${id}/`, target: "_blank" }, "Look in"),
            button("Close", () => this.root.close()),
        );
        const past = element("div", { class: "past" }, element("label", {}, "Timeline of ", this.tasks), this.timeline.root);
        const reading = element("div", { class: "reading" }, this.trouble, this.age, this.code.root, this.code.form);
        const beside = element("div", { class: "beside" }, this.playing.game, this.playing.printed, past);
        return element("dialog", { id: "student", "aria-label": name }, controls, reading, beside);
    }

    open() {
        document.body.appendChild(this.root).showModal();
        this.refresh();
    }

    /** @param {() => Promise<unknown>} action The page's own line of news is behind the dialog. */
    async attempt(action) {
        setText(this.trouble, "");
        await action().catch((error) => setText(this.trouble, error.message));
    }

    refresh() {
        return this.attempt(async () => {
            if (await this.read()) await this.playing.play(programOf(this.files.value));
        });
    }

    /**
     * @param {Routes.Moment} [moment] Without one, the present.
     * @returns {Promise<boolean>} Whether it was still wanted when it came.
     */
    async read(moment) {
        const turn = ++this.turns;
        /** @type {Routes.Code} */
        const work = await ask(`code?student=${this.student.id}${moment ? `&version=${moment.version}` : ""}`);
        if (turn !== this.turns || !this.root.open) return false;

        const path = this.files.value || this.student.file || "src/main.rs";
        this.work = work;
        this.files.replaceChildren(...work.files.map((file) => new Option(file.path, file.path)));
        this.age.replaceChildren(...(moment ? this.ageOf(moment) : []));
        if (moment) {
            const changed = moment.files.map((file) => file.path);
            this.showFile(changed.includes(path) ? path : (changed[0] ?? path));
            this.code.root.focus();
        } else {
            this.listTasks();
            this.chooseFile(path);
        }
        this.attempt(() => this.code.fetchComments());
        return true;
    }

    /** @param {Routes.Moment} moment */
    ageOf({ time }) {
        const back = button("Back to the present", () => this.attempt(() => this.read().then(() => this.code.root.focus())));
        return ["As it was on ", timeInWords(time), ". The program beside it is still the present one. ", back];
    }

    get task() {
        return this.tasks.value ? this.work.tasks[Number(this.tasks.value)] : undefined;
    }

    listTasks() {
        const { value } = this.tasks;
        const options = this.work.tasks.map(({ id, week }, place) => new Option(`${id} (week ${week})`, String(place)));
        this.tasks.replaceChildren(new Option("the whole project", ""), ...options);
        this.tasks.value = value;
    }

    /** @param {string} path Shows it, with the timeline of its latest task. */
    chooseFile(path) {
        this.showFile(path);
        const program = programOf(this.files.value);
        if (this.task?.file !== program) {
            const place = this.work.tasks.findLastIndex(({ file }) => file === program);
            this.tasks.value = place < 0 ? "" : String(place);
        }
        this.showTimeline();
    }

    /** @param {string} wanted */
    showFile(wanted) {
        const { files } = this.work;
        const file = [wanted, "src/main.rs"].map((it) => files.find(({ path }) => path === it)).find(Boolean) ?? files[0];
        this.files.value = file?.path ?? "";
        this.code.show(this.work, file);
        this.labelFiles();
    }

    labelFiles() {
        for (const option of this.files.options) {
            const hasComments = this.code.comments.some(({ path }) => path === option.value);
            setText(option, hasComments ? `${option.value} (commented)` : option.value);
        }
    }

    showTimeline() {
        const { task } = this;
        const weeks = new Map((task ? [task] : this.work.tasks).map(({ week, deadline }) => [week, deadline]));
        const deadlines = [...weeks].flatMap(([week, time]) => (time ? [{ time, words: `Their deadline for week ${week}` }] : []));
        // A milestone is of a whole program.
        this.timeline.show(task ? task.file.replace(/(?<=(^|\/)src\/)\w+\.rs$/, "") : null, deadlines);
    }
}
