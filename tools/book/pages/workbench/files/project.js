import { api } from "../api.js";
import { chapterOf } from "../chapters.js";
import { Refusal } from "../requests.js";
import { Drafts } from "./drafts.js";
import { ProjectFile, readFile } from "./project-file.js";

/** How often the server is asked what has changed, in milliseconds. */
const BETWEEN_LOOKS = 2000;
/** How long another tab has to turn its page and take up its own drafts again, in milliseconds. */
const TURNING = 5000;

/**
 * @typedef {object} Listeners
 * @property {((file: ProjectFile) => void)[]} edited By the learner, in this page.
 * @property {((file: ProjectFile) => void)[]} replaced By what is on disk, or by a draft.
 * @property {((file: ProjectFile) => void)[]} status Its saving has got further, or has failed.
 * @property {(() => void)[]} looked The server has been asked what has changed.
 */

/** The learner's project: its files and its tasks, kept in step with the server. */
export class Project {
    /** @param {Routes.State} state */
    constructor(state) {
        this.state = state;
        this.drafts = new Drafts(state.owner);
        /** @type {Map<string, ProjectFile>} Those that have been opened. */
        this.files = new Map();
        /** @type {Error | null} Why the last look failed. */
        this.trouble = null;
        /** @type {Listeners} */
        this.on = { edited: [], replaced: [], status: [], looked: [] };
        this.lastLook = Promise.resolve();
    }

    /** With those that have gone from the disk, but still have changes here. */
    get paths() {
        const listed = this.state.files.map(({ path }) => path);
        return [...new Set([...listed, ...this.unsaved.map(({ path }) => path)])];
    }

    /** @param {string} checkpoint Whether the book's program there may be taken. A room keeps this week's back. */
    mayTake(checkpoint) {
        return !this.state.closed.includes(chapterOf(checkpoint));
    }

    get unsaved() {
        return [...this.files.values()].filter((file) => !file.isSaved);
    }

    /** @param {string} path */
    async open(path) {
        if (!this.files.has(path)) {
            /** @type {ProjectFile} */
            const file = new ProjectFile(path, await readFile(path), this.drafts, (news) => {
                for (const listener of this.on[news]) listener(file);
            });
            if (!this.files.has(path)) this.files.set(path, file);
        }
        return /** @type {ProjectFile} */ (this.files.get(path));
    }

    /** @param {string} path */
    async create(path) {
        try {
            if (!this.paths.includes(path)) await api.save({ path, text: "", base: null });
        } catch (error) {
            // It has come to be there meanwhile, as main.rs does with the rest of part two's package.
            if (!(error instanceof Refusal && error.status === 409)) throw error;
        }
        await this.look();
    }

    /** Ends when every change is on disk, so that the server works on what the learner sees. */
    async saveAll() {
        await Promise.all(this.unsaved.map((file) => file.save()));
        const [file] = this.unsaved;
        if (file?.conflict) throw new Error(`First choose which ${file.path} to keep.`);
        if (file?.trouble) throw file.trouble;
    }

    async watch() {
        addEventListener(
            "beforeunload",
            (event) => this.unsaved.some((file) => file.isAtRisk) && event.preventDefault(),
        );
        // Coming back from one's own editor should not mean a wait.
        for (const type of ["focus", "online"]) addEventListener(type, () => this.look());
        for (;;) {
            await new Promise((wake) => setTimeout(wake, BETWEEN_LOOKS));
            if (!document.hidden || this.unsaved.length > 0) await this.look();
        }
    }

    /** Finds out what has changed elsewhere, and sends again whatever did not get through. */
    look() {
        return (this.lastLook = this.lastLook.then(async () => {
            try {
                await this.follow(await api.state());
                this.trouble = null;
            } catch (error) {
                this.trouble = /** @type {Error} */ (error);
            }
            for (const listener of this.on.looked) listener();
        }));
    }

    /** @param {Routes.State} state */
    async follow(state) {
        if (state.owner !== this.state.owner) throw new Error("The server now has another project. Reload the page.");
        this.state = state;
        const versions = new Map(state.files.map(({ path, version }) => [path, version]));
        for (const file of this.files.values()) {
            if (!file.isSaved) file.save();
            else if (file.base !== (versions.get(file.path) ?? null)) await file.refresh();
        }
        await this.restoreDrafts(TURNING);
    }

    /** @param {number} wait As for `handOver`. */
    restoreDrafts(wait = 0) {
        return this.drafts.handOver(async (draft) => {
            const file = await this.open(draft.path);
            if (!file.isSaved) return false;
            file.restore(draft);
            return true;
        }, wait);
    }
}
