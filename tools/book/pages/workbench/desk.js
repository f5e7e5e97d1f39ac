import { GAME, PIXELS, pageChapter } from "./chapters.js";
import { tabStore } from "./storage.js";
import { firstSubject, milestoneOf, owns, subjectsOf } from "./subjects.js";

/** @import { Project } from "./files/project.js" */
/** @import { ProjectFile } from "./files/project-file.js" */
/** @import { Subject } from "./subjects.js" */

/** Which subject and which file are open. It is remembered from one page to the next. */
export class Desk {
    /** @param {Project} project */
    constructor(project) {
        this.project = project;
        this.name = `desk ${project.state.owner}`;
        this.last = tabStore.get(this.name) ?? {};
        this.subject = firstSubject(project, this.last);
        /** @type {ProjectFile | null} */
        this.file = null;
        /** @type {Record<"subject" | "file", (() => void)[]>} Those to tell of a change in each. */
        this.on = { subject: [], file: [] };
        this.turns = 0;
    }

    /** The subject's files, with the one that it starts in first. */
    get paths() {
        const others = this.project.paths.filter((path) => path !== this.subject.file && owns(this.subject, path));
        return [
            this.subject.file,
            ...others.sort((a, b) => Number(b.includes("/")) - Number(a.includes("/")) || a.localeCompare(b)),
        ];
    }

    /** How the subject's task stands now. */
    get task() {
        return this.project.state.tasks.find(({ id }) => id === this.subject.id);
    }

    begin() {
        this.project.on.looked.push(() => {
            // A project from before part two gets those milestones with its first file.
            const milestone = this.subject.id === PIXELS && milestoneOf(this.project, PIXELS);
            if (milestone && milestone.task) this.turnTo(milestone, this.file?.path).catch(() => {});
            else if (this.file && !this.paths.includes(this.file.path)) this.turnTo(this.subject).catch(() => {});
        });
        return this.turnTo(this.subject, this.last.path);
    }

    /** @param {string} id */
    async choose(id) {
        const subject = subjectsOf(this.project).find((subject) => subject.id === id);
        if (!subject) throw new Error(`Your project has no task called ${id}.`);
        await this.turnTo(subject, subject.file === this.subject.file ? this.file?.path : "");
    }

    /**
     * Opens a file, and with it the subject that it belongs to.
     * @param {string} path
     */
    async open(path) {
        const milestones = [GAME, PIXELS].map((program) => milestoneOf(this.project, program));
        const candidates = [this.subject, ...milestones, ...subjectsOf(this.project)];
        const subject = candidates.find((subject) => subject && owns(subject, path));
        const isThere = this.project.paths.includes(path) || path === PIXELS;
        if (!subject || !isThere) throw new Error(`There is no ${path} to open.`);
        await this.turnTo(subject, path);
    }

    /**
     * @param {Subject} subject
     * @param {string} path
     */
    async turnTo(subject, path = "") {
        const turn = ++this.turns;
        const isThere = owns(subject, path) && this.project.paths.includes(path);
        const file = await this.project.open(isThere ? path : subject.file);
        if (turn !== this.turns) return;

        const [isNewSubject, isNewFile] = [subject.id !== this.subject.id || !this.file, file !== this.file];
        const chapter = subject.id === this.last.id ? this.last.chapter : pageChapter;
        [this.subject, this.file, this.last] = [subject, file, { id: subject.id, path: file.path, chapter }];
        tabStore.set(this.name, this.last);
        if (isNewFile) for (const listener of this.on.file) listener();
        if (isNewSubject) for (const listener of this.on.subject) listener();
    }
}
