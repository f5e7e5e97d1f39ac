// Undo and redo, for both editors. Ace's own would take back what came from the disk, a browser has
// one for all its text areas, and neither outlasts the page.

import { tabStore } from "../storage.js";
import { changeBetween } from "./editor.js";

/** @import { ProjectFile } from "../files/project-file.js" */
/** @import { Change } from "./editor.js" */

/**
 * @typedef {"undo" | "redo"} Direction
 * @typedef {{ text: string } & Record<Direction, Change[]>} Steps The last of each list applies to `text`.
 */

const FORMAT = 1;
/** For each file. Anything older is in History. */
const MOST_STEPS = 500;

/** What the learner has done to each file in this tab. */
export class Undo {
    /** @param {string} owner */
    constructor(owner) {
        this.owner = owner;
        /** @type {Map<string, Steps>} */
        this.files = new Map();
        /** @type {Change | null} The step that more typing may add to. */
        this.growing = null;
        this.load();
    }

    load() {
        const stored = tabStore.get("undo");
        if (stored?.format === FORMAT && stored.owner === this.owner) this.files = new Map(stored.files);
        // The last student at this tab has left their code in it.
        else tabStore.set("undo", null);
    }

    store() {
        const files = [...this.files].filter(([, { undo, redo }]) => undo.length + redo.length > 0);
        if (!tabStore.set("undo", { format: FORMAT, owner: this.owner, files })) tabStore.set("undo", null);
    }

    /**
     * Notes that the learner is about to give `file` a new text.
     * @param {ProjectFile} file
     * @param {string} text
     * @param {number} cursor In the new text.
     */
    record(file, text, cursor) {
        if (text === file.text) return;
        const steps = this.stepsOf(file);
        const change = changeBetween(file.text, text, cursor);
        const isOneKey = [...(change.removed + change.inserted)].length === 1;
        const last = steps.undo.at(-1);
        if (!(isOneKey && last && last === this.growing && grow(last, change))) {
            steps.undo = [...steps.undo.slice(1 - MOST_STEPS), reversed(change)];
            this.growing = isOneKey ? steps.undo[steps.undo.length - 1] : null;
        }
        Object.assign(steps, { text, redo: [] });
    }

    /**
     * @param {ProjectFile} file
     * @param {Direction} direction
     * @returns {{ text: string, change: Change } | null} What the file is to become, if there is a step to take.
     */
    step(file, direction) {
        const steps = this.stepsOf(file);
        const change = steps[direction].pop();
        if (!change) return null;
        const { at, removed, inserted } = change;
        steps.text = steps.text.slice(0, at) + inserted + steps.text.slice(at + removed.length);
        steps[direction === "undo" ? "redo" : "undo"].push(reversed(change));
        this.growing = null;
        return { text: steps.text, change };
    }

    /** @param {ProjectFile} file Its text may have come from elsewhere since the last step. */
    stepsOf({ path, text }) {
        let steps = this.files.get(path) ?? { text, undo: [], redo: [] };
        if (steps.text !== text) {
            const theirs = changeBetween(steps.text, text);
            steps = { text, undo: around(theirs, steps.undo), redo: around(theirs, steps.redo) };
        }
        this.files.set(path, steps);
        return steps;
    }
}

/** @param {Change} change */
function reversed({ at, removed, inserted }) {
    return { at, removed: inserted, inserted: removed };
}

/**
 * Makes `step` take back one more key, if that goes on with the same word or the same deletion.
 * @param {Change} step
 * @param {Change} key
 */
function grow(step, key) {
    if (key.inserted) {
        const endsWord = /\S\s$/.test(step.removed + key.inserted);
        if (!step.removed || endsWord || key.at !== step.at + step.removed.length) return false;
        step.removed += key.inserted;
    } else {
        const isBackspace = key.at + key.removed.length === step.at;
        if (step.removed || !(isBackspace || key.at === step.at)) return false;
        step.inserted = isBackspace ? key.removed + step.inserted : step.inserted + key.removed;
        step.at = key.at;
    }
    return true;
}

/**
 * Moves the steps to where they belong after another's change. The first that would touch that change is
 * given up, and so are those that rest on it.
 * @param {Change} theirs
 * @param {Change[]} steps
 */
function around(theirs, steps) {
    /** @param {Change} change */
    const growth = ({ removed, inserted }) => inserted.length - removed.length;
    const kept = [];
    let start = theirs.at;
    for (const step of [...steps].reverse()) {
        // A reset puts back what was deleted, and it must not come twice. Among like lines, its place is vague.
        const gap = Math.max(start - step.at, step.at - start - theirs.removed.length);
        if (!step.removed && theirs.inserted && gap <= step.inserted.length) break;
        if (step.at + step.removed.length <= start) {
            kept.unshift({ ...step });
            start += growth(step);
        } else if (step.at >= start + theirs.removed.length) {
            kept.unshift({ ...step, at: step.at + growth(theirs) });
        } else break;
    }
    return kept;
}
