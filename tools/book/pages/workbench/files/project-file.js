import { api } from "../api.js";
import { Refusal } from "../requests.js";

/** @import { Draft, Drafts } from "./drafts.js" */
/** @typedef {{ text: string | null, version: Routes.Version | null }} OnDisk Nulls, if there is no such file. */

/** One of the project's files, as it is in the page. It saves itself, and never over another's change. */
export class ProjectFile {
    /**
     * @param {string} path
     * @param {OnDisk} onDisk
     * @param {Drafts} drafts
     * @param {(news: "edited" | "replaced" | "status") => void} tell
     */
    constructor(path, { text, version }, drafts, tell) {
        this.path = path;
        this.drafts = drafts;
        this.tell = tell;
        this.text = text ?? "";
        /** The version that is being edited. */
        this.base = version;
        /** @type {string | null} That version's text, if we know it. */
        this.saved = this.text;
        /** @type {string | null} What was sent with no answer yet. It is sent again before anything newer. */
        this.sent = null;
        /** @type {OnDisk | null} Another's change, which waits for the learner to choose. */
        this.conflict = null;
        /** @type {Error | null} Why the last save failed. */
        this.trouble = null;
        /** Whether closing the page would lose something, as the browser would not keep a draft. */
        this.isAtRisk = false;
        /** @type {Promise<void> | null} */
        this.saving = null;
    }

    get isSaved() {
        return this.text === this.saved && this.sent === null && !this.conflict;
    }

    /** @param {string} text */
    edit(text) {
        if (text === this.text) return;
        this.text = text;
        this.note("edited");
        this.save();
    }

    /** @param {Draft} draft */
    restore({ text, base, sent }) {
        if (text === this.text) return;
        Object.assign(this, { text, base, sent, saved: null });
        this.note("replaced");
        this.save();
    }

    /** Ends when all is on disk, or when that has failed. One request is under way at a time. */
    save() {
        return (this.saving ??= this.sendAll().finally(() => (this.saving = null)));
    }

    async sendAll() {
        this.trouble = this.isSaved ? null : this.trouble;
        while (!this.isSaved && !this.conflict) {
            const text = (this.sent ??= this.text);
            this.note("status");
            try {
                const { version } = await api.save({ path: this.path, text, base: this.base });
                Object.assign(this, { base: version, saved: text, sent: null, trouble: null });
            } catch (error) {
                // Being told to slow down does not say whether an earlier try arrived.
                const isAnswer = error instanceof Refusal && !error.isForNow;
                if (isAnswer) this.sent = null;
                if (isAnswer && error.status === 409) this.conflict = /** @type {Routes.Conflict} */ (error.body);
                this.trouble = this.conflict ? null : /** @type {Error} */ (error);
                break;
            }
        }
        this.note("status");
    }

    /** Follows a change on disk, unless there is a change here too. */
    async refresh() {
        const { base } = this;
        const onDisk = await readFile(this.path);
        if (!this.isSaved || this.base !== base) return;
        if ((onDisk.text ?? "") === this.text) this.base = onDisk.version;
        else this.take(onDisk);
    }

    /** @param {OnDisk} onDisk */
    take({ text, version }) {
        Object.assign(this, { text: text ?? "", saved: text ?? "", base: version, conflict: null, trouble: null });
        this.note("replaced");
    }

    /** Settles a conflict for the page's text. The other stays in the history. */
    async overwrite() {
        const { path, text } = this;
        const { version } = await api.save({ path, text, base: this.base, keep: true });
        Object.assign(this, { base: version, saved: text, conflict: null });
        this.note("edited");
        await this.save();
    }

    /** Settles a conflict for the other side, once the page's text is in the history. */
    async giveWay() {
        // The learner may type on while the server is being asked.
        let kept = null;
        while (this.conflict && kept !== this.text) {
            kept = this.text;
            await api.setAside(this.path, kept);
        }
        if (this.conflict) this.take(this.conflict);
    }

    /** @param {"edited" | "replaced" | "status"} news */
    note(news) {
        if (this.isSaved) this.drafts.drop(this.path);
        this.isAtRisk = !this.isSaved && !this.drafts.keep(this);
        this.tell(news);
    }
}

/**
 * @param {string} path
 * @returns {Promise<OnDisk>}
 */
export async function readFile(path) {
    try {
        return await api.read(path);
    } catch (error) {
        if (error instanceof Refusal && error.status === 404) return { text: null, version: null };
        throw error;
    }
}
