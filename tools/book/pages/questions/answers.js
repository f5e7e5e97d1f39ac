/**
 * What a reader has done with one question.
 * @typedef {object} Answer
 * @property {number[]} tried The choices that were made in the chapter, in order. The right one is 0.
 * @property {boolean} isDue Whether it was missed, and has not been got right at a first try since.
 * @property {number | null} untold In a room, their very first choice, until the teacher's tally has it.
 */

/**
 * The reader's answers, in the browser's localStorage. Each question has an item of its own, so that
 * two tabs cannot undo each other's. In a room, so has each of the students who share a browser.
 */
export class Answers {
    static FORMAT = 1;

    /** @param {string} id */
    static item(id) {
        return `set-by-step answer ${document.documentElement.dataset.reader ?? "-"} ${id}`;
    }

    /**
     * @param {string} id
     * @returns {Answer}
     */
    static get(id) {
        try {
            const { format, tried, isDue, untold } = JSON.parse(localStorage.getItem(Answers.item(id)) ?? "{}");
            if (format === Answers.FORMAT && tried.every(Number.isInteger)) {
                return { tried, isDue: isDue === true, untold: Number.isInteger(untold) ? untold : null };
            }
        } catch {
            // What cannot be read counts as not answered.
        }
        return { tried: [], isDue: false, untold: null };
    }

    /** The IDs of the questions that this reader has answered. */
    static ids() {
        const start = Answers.item("");
        try {
            return Object.keys(localStorage).flatMap((item) => (item.startsWith(start) ? [item.slice(start.length)] : []));
        } catch {
            return [];
        }
    }

    /**
     * @param {string} id
     * @param {Partial<Answer>} change
     */
    static update(id, change) {
        const answer = { format: Answers.FORMAT, ...Answers.get(id), ...change };
        try {
            localStorage.setItem(Answers.item(id), JSON.stringify(answer));
        } catch {
            // A browser that stores nothing can still ask questions.
        }
    }
}
