// What the two editors have in common. A place in a text is an index into the string.

/**
 * @typedef {{ start: number, end: number }} Span
 * @typedef {Span & { level: "error" | "warning", message: string }} Mark
 * @typedef {{ line: number, text: string }} Note A teacher's comment. Lines count from 1.
 *
 * @typedef {object} Editor
 * @property {HTMLElement} root
 * @property {(path: string, text: string) => void} open Each file keeps its own undo history.
 * @property {string} text
 * @property {Span} selection
 * @property {(span: Span) => void} select Scrolls to it, too.
 * @property {(span: Span, text: string) => void} replace As one step, which can be undone.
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
 * Gives an editor a new text by replacing only what lies between the first and the last difference,
 * and puts the cursor back among the same words.
 * @param {Editor} editor
 * @param {string} text
 */
export function rewrite(editor, text) {
    const old = editor.text;
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;

    const cursor = editor.selection.start;
    editor.replace({ start: head, end: old.length - tail }, text.slice(head, text.length - tail));
    let marksBefore = old.slice(head, cursor).replace(/\s/g, "").length;
    let at = Math.min(cursor, head);
    for (; marksBefore > 0 && at < text.length; at++) if (/\S/.test(text[at])) marksBefore--;
    editor.select({ start: at, end: at });
}
