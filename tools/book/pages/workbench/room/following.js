// Finds a line again in a file that has changed. The teacher's page does it in the same way.

/** How many lines on each side may speak for a match. */
const REACH = 20;

/** @param {string} text Formatting a line does not make it another. */
const linesOf = (text) => text.split("\n").map((line) => line.replace(/\s+/g, ""));

/**
 * Where a line of `before` is in `after`, even if it has been moved. Lines count from 1.
 * @param {string} before
 * @param {number} line
 * @param {string} after
 * @returns {number | null} Null if it has been changed or removed, or cannot be told from its like.
 */
export function follow(before, line, after) {
    if (before === after) return line;
    const [old, now] = [linesOf(before), linesOf(after)];
    const found = bestMatch(old, line - 1, now);
    // Of two closing brackets, the one that is left must not take the other's comment.
    return found !== null && bestMatch(now, found, old) === line - 1 ? found + 1 : null;
}

/**
 * The one line in `others` that equals `lines[index]` and has the most of its neighbours.
 * @param {string[]} lines
 * @param {number} index
 * @param {string[]} others
 */
function bestMatch(lines, index, others) {
    /** @type {(other: number, step: number) => number} */
    const run = (other, step) => {
        let length = 0;
        for (let away = step; Math.abs(away) <= REACH && lines[index + away] === others[other + away]; away += step) {
            // Both files may end here, which is one thing in common and no more.
            if (lines[index + away] === undefined) return length + 1;
            length++;
        }
        return length;
    };
    const matches = others.flatMap((line, other) =>
        line === lines[index] ? [{ other, neighbours: run(other, -1) + run(other, 1) }] : [],
    );
    const [best, second] = matches.sort((a, b) => b.neighbours - a.neighbours);
    return best && best.neighbours !== second?.neighbours ? best.other : null;
}

/** Follows comments into the text that their file has now. */
export class Follower {
    /** @param {(comment: Routes.Comment) => Promise<string | null>} fetchFile As it was, or null if it cannot be had. */
    constructor(fetchFile) {
        this.fetchFile = fetchFile;
        /** @type {Map<string, string>} By version and path. */
        this.files = new Map();
    }

    /** @param {Routes.Comment[]} comments Fetches what `lineOf` needs for these. */
    async prepare(comments) {
        for (const comment of comments) {
            const text = this.files.has(keyOf(comment)) ? null : await this.fetchFile(comment);
            if (text !== null) this.files.set(keyOf(comment), text);
        }
    }

    /**
     * @param {Routes.Comment} comment
     * @param {string} text
     */
    lineOf(comment, text) {
        const before = this.files.get(keyOf(comment));
        return before === undefined ? null : follow(before, comment.line, text);
    }
}

/** @param {Routes.Comment} comment */
const keyOf = ({ version, path }) => `${version} ${path}`;
