// What the browser keeps for the workbench. A browser may refuse to keep anything.

const PREFIX = "set-by-step workbench ";

/** One of the browser's two stores, holding JSON. */
class Store {
    /** @param {() => Storage} storage Even naming a store can throw, so that is put off. */
    constructor(storage) {
        this.storage = storage;
    }

    /**
     * @param {string} name
     * @returns {any} Null if there is nothing that can be read.
     */
    get(name) {
        try {
            return JSON.parse(this.storage().getItem(PREFIX + name) ?? "null");
        } catch {
            return null;
        }
    }

    /**
     * @param {string} name
     * @param {unknown} value Null removes it.
     * @returns {boolean} Whether it was kept.
     */
    set(name, value) {
        try {
            if (value === null) this.storage().removeItem(PREFIX + name);
            else this.storage().setItem(PREFIX + name, JSON.stringify(value));
            return true;
        } catch {
            return false;
        }
    }

    /**
     * Changes some fields of an object, and leaves the rest.
     * @param {string} name
     * @param {object} fields
     */
    update(name, fields) {
        this.set(name, { ...this.get(name), ...fields });
    }

    /** @param {string} start */
    namesStartingWith(start) {
        try {
            const keys = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX + start));
            return keys.map((key) => key.slice(PREFIX.length)).sort();
        } catch {
            return [];
        }
    }
}

/** Outlasts the tab: unsaved changes, and the layout. */
export const browserStore = new Store(() => localStorage);
/** Lasts from one page of the book to the next: what is open, and the play so far. */
export const tabStore = new Store(() => sessionStorage);
