/** @import { Setup } from "./program.js" */

/**
 * A game as it is stored: how it was started, all that was played, and the state that this led to.
 * @typedef {Setup & { today: number, script: string, state: string }} Stored
 */

/**
 * Where one game is kept: in `localStorage`, for every tab and every visit.
 *
 * A game that must not take that place is the tab's own, and is kept in `sessionStorage`. Storage
 * that is refused, full or damaged holds nothing, and play goes on without it.
 */
export class SavedGame {
    static FORMAT = 2;

    /**
     * @param {string} name What tells this game from the others of the site.
     * @param {boolean} isTabsOwn
     */
    constructor(name, isTabsOwn) {
        this.name = `set-by-step game ${name}`;
        this.isTabsOwn = isTabsOwn || SavedGame.orNull(() => sessionStorage.getItem(this.name)) !== null;
        /** @type {string | null} What the storage held when this tab last read it or wrote it. */
        this.known = null;
    }

    /**
     * @template T
     * @param {() => T} useStorage
     */
    static orNull(useStorage) {
        try {
            return useStorage();
        } catch {
            return null;
        }
    }

    get storage() {
        return this.isTabsOwn ? sessionStorage : localStorage;
    }

    get text() {
        return SavedGame.orNull(() => this.storage.getItem(this.name));
    }

    get isChangedElsewhere() {
        return this.text !== this.known;
    }

    /** @returns {Stored | null} */
    read() {
        this.known = this.text;
        const stored = SavedGame.orNull(() => JSON.parse(this.known ?? ""));
        return stored?.format === SavedGame.FORMAT ? stored : null;
    }

    /**
     * Gives whether it was kept.
     * @param {Stored} stored
     */
    write(stored) {
        const text = JSON.stringify({ ...stored, format: SavedGame.FORMAT });
        SavedGame.orNull(() => this.storage.setItem(this.name, text));
        this.known = this.text;
        return this.known === text;
    }

    /**
     * Like `write`, for a game that was kept elsewhere. It leaves one that other tabs share alone.
     * @param {Stored} stored
     */
    takeIn(stored) {
        this.isTabsOwn ||= this.text !== null;
        return this.write(stored);
    }

    /**
     * Takes over a game of format 1, which was in `sessionStorage` and had no flags.
     * @param {string} oldName
     * @param {string[]} flags
     */
    takeOver(oldName, flags) {
        const name = `set-by-step ${oldName}`;
        const old = SavedGame.orNull(() => JSON.parse(sessionStorage.getItem(name) ?? ""));
        if (old?.format === 1 && this.takeIn({ ...old, flags })) sessionStorage.removeItem(name);
    }

    forget() {
        SavedGame.orNull(() => this.storage.removeItem(this.name));
        this.known = this.text;
    }
}
