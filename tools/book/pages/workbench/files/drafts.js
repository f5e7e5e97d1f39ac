import { session } from "../room/session.js";
import { browserStore } from "../storage.js";

/**
 * @typedef {object} Draft A change that the server has not yet said is on disk.
 * @property {string} path
 * @property {string} text
 * @property {Routes.Version | null} base The version that was edited.
 * @property {string | null} sent A text that was sent, and may have arrived.
 */

const FORMAT = 1;

/** @param {string} owner */
const everyPageOf = (owner) => `draft ${owner} `;

/** Keeps unsaved changes in the browser, so that they outlast the page while the server is away. */
export class Drafts {
    /** @param {string} owner Several students may take turns at one browser. */
    constructor(owner) {
        // A teacher who looks in leaves the student's drafts to the student.
        this.owner = session.isLookingIn ? "teacher" : owner;
        /** Each page has names of its own, so that two tabs cannot overwrite each other's. */
        this.prefix = `${everyPageOf(this.owner)}${Date.now()}-${Math.random()} `;
        /** @type {string[]} The names of those that other pages have left. */
        this.left = [];
        this.lookForMore();
    }

    /**
     * @param {string} owner
     * @returns {Draft[]} Those of every page.
     */
    static allOf(owner) {
        const drafts = browserStore.namesStartingWith(everyPageOf(owner)).map((name) => browserStore.get(name));
        return drafts.filter((draft) => draft?.format === FORMAT);
    }

    lookForMore() {
        this.left = browserStore.namesStartingWith(everyPageOf(this.owner)).filter((it) => !it.startsWith(this.prefix));
    }

    /**
     * @param {Draft} draft
     * @returns {boolean} Whether the browser has kept it.
     */
    keep({ path, text, base, sent }) {
        return browserStore.set(this.prefix + path, { format: FORMAT, path, text, base, sent });
    }

    /** @param {string} path */
    drop(path) {
        browserStore.set(this.prefix + path, null);
    }

    /**
     * Offers each draft that another page has left, oldest first.
     * @param {(draft: Draft) => Promise<boolean>} adopt Gives false to be offered it again later.
     */
    async handOver(adopt) {
        for (const name of [...this.left]) {
            const draft = browserStore.get(name);
            if (draft?.format === FORMAT) {
                if (!(await adopt(draft))) continue;
                // A page that is still open may have written a newer one meanwhile.
                if (browserStore.get(name)?.text === draft.text) browserStore.set(name, null);
            }
            this.left = this.left.filter((other) => other !== name);
        }
    }
}
