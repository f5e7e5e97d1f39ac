import { session } from "../room/session.js";
import { browserStore } from "../storage.js";
import { isOpen, thisPage } from "./open-pages.js";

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
        this.prefix = `${everyPageOf(this.owner)}${thisPage} `;
        /** @type {Map<string, number>} When each draft's page was first seen to be closed. */
        this.leftAt = new Map();
    }

    /**
     * @param {string} owner
     * @returns {Draft[]} Those of every page.
     */
    static allOf(owner) {
        const drafts = browserStore.namesStartingWith(everyPageOf(owner)).map((name) => browserStore.get(name));
        return drafts.filter((draft) => draft?.format === FORMAT);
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
     * Offers each draft that a closed page has left, oldest first.
     * @param {(draft: Draft) => Promise<boolean>} adopt Gives false to be offered it again later.
     * @param {number} wait How many milliseconds it must have been left for.
     */
    async handOver(adopt, wait) {
        const start = everyPageOf(this.owner);
        for (const name of browserStore.namesStartingWith(start)) {
            const [page] = name.slice(start.length).split(" ");
            if (page === thisPage || (await isOpen(page))) continue;
            const leftAt = this.leftAt.get(name) ?? performance.now();
            this.leftAt.set(name, leftAt);
            const draft = browserStore.get(name);
            if (performance.now() - leftAt < wait || draft?.format !== FORMAT || !(await adopt(draft))) continue;
            // Its page may have come back meanwhile, and written a newer one.
            if (browserStore.get(name)?.text === draft.text) browserStore.set(name, null);
        }
    }
}
