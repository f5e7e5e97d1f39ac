// What the two editors have in common. A place in a text is an index into the string.

/**
 * @typedef {{ start: number, end: number }} Span
 * @typedef {{ at: number, removed: string, inserted: string }} Change
 * @typedef {Span & { level: "error" | "warning", message: string }} Mark
 * @typedef {{ line: number, text: string }} Note A teacher's comment. Lines count from 1.
 *
 * @typedef {object} Editor
 * @property {HTMLElement} root
 * @property {(path: string, text: string) => void} open Each file keeps its own cursor.
 * @property {string} text
 * @property {Span} selection
 * @property {(span: Span) => void} select Scrolls to it, too.
 * @property {(span: Span, text: string) => void} replace
 * @property {(marks: Mark[]) => void} mark
 * @property {(notes: Note[]) => void} annotate
 * @property {() => void} focus
 */

export const INDENT = "    ";

/**
 * The indentation for a new line after this one.
 * @param {string} line
 */
export function indentAfter(line) {
    const indentation = line.slice(0, line.length - line.trimStart().length);
    return /[{([]\s*(\/\/.*)?$/.test(line) && !line.trimStart().startsWith("//") ? indentation + INDENT : indentation;
}

/**
 * The index of a place that the compiler names. It counts from 1, and in characters.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
export function indexOf(text, line, column = 1) {
    const lines = text.split("\n");
    const before = lines.slice(0, line - 1).reduce((length, { length: more }) => length + more + 1, 0);
    return Math.min(before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length, text.length);
}

/**
 * What lies between the first and the last difference.
 * @param {string} old
 * @param {string} text
 * @param {number} [cursor] Where in `text` the typing ended, which tells a letter from its like beside it.
 * @returns {Change}
 */
export function changeBetween(old, text, cursor) {
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    /** @param {number} most */
    const widenTail = (most) => {
        while (tail < most && head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    };
    if (cursor !== undefined) widenTail(text.length - cursor);
    while (head + tail < shorter && old[head] === text[head]) head++;
    widenTail(shorter);
    // Neither end may part the two halves of a character such as 🂡.
    if (/[\uD800-\uDBFF]/.test(old.charAt(head - 1))) head--;
    if (/[\uDC00-\uDFFF]/.test(old.charAt(old.length - tail))) tail--;
    return { at: head, removed: old.slice(head, old.length - tail), inserted: text.slice(head, text.length - tail) };
}

/**
 * Gives an editor a new text by replacing only what differs, and puts the cursor back among the same words.
 * @param {Editor} editor
 * @param {string} text
 */
export function rewrite(editor, text) {
    const old = editor.text;
    if (old === text) return;
    const { at: head, removed, inserted } = changeBetween(old, text);
    const cursor = editor.selection.start;
    editor.replace({ start: head, end: head + removed.length }, inserted);
    let marksBefore = old.slice(head, cursor).replace(/\s/g, "").length;
    let at = Math.min(cursor, head);
    for (; marksBefore > 0 && at < text.length; at++) if (/\S/.test(text[at])) marksBefore--;
    editor.select({ start: at, end: at });
}
