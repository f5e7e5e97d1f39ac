import { element, setText } from "../../player/dom.js";
import { api } from "../api.js";
import { session } from "../room/session.js";
import { browserStore, tabStore } from "../storage.js";
import { folderOf, packageOf } from "../subjects.js";
import { Tabs } from "../widgets/tabs.js";
import { AceEditor } from "./ace-editor.js";
import { indexOf, rewrite } from "./editor.js";
import { Finder } from "./finder.js";
import { PlainEditor } from "./plain-editor.js";
import { onUndo } from "./undo-keys.js";
import { Undo } from "./undo.js";

/** @import { Desk } from "../desk.js" */
/** @import { Editor, Note } from "./editor.js" */
/** @import { Direction } from "./undo.js" */

const NO_UNDO = "There is no more of your typing to undo. Earlier versions are in History.";

/** The files' tabs, and the editor under them. It keeps the editor and the open file the same. */
export class EditorPane {
    /**
     * @param {Desk} desk
     * @param {(path: string) => void} open
     * @param {(text: string) => void} say
     */
    constructor(desk, open, say) {
        this.desk = desk;
        this.say = say;
        this.undo = new Undo(desk.project.state.owner);
        this.tabs = new Tabs("Files", open);
        this.finder = new Finder(() => this.editor);
        this.reminder = element("p", { class: "reminder", role: "status" });
        /** @type {Routes.Problem[]} */
        this.problems = [];
        /** @type {Note[]} On the open file. */
        this.notes = [];
        this.editor = this.newEditor();

        const { project } = desk;
        desk.on.file.push(() => {
            this.notes = [];
            this.fill();
        });
        project.on.replaced.push((file) => file === desk.file && this.fill());
        for (const news of [project.on.looked, project.on.status, desk.on.subject]) news.push(() => this.label());
        addEventListener("pagehide", () => {
            tabStore.set("cursor", { path: desk.file?.path, ...this.editor.selection });
            if (!document.documentElement.matches(".session-ended")) this.undo.store();
        });
        addEventListener("pageshow", ({ persisted }) => persisted && this.undo.load());
    }

    get isPlain() {
        return browserStore.get("layout")?.isPlain === true;
    }

    /** @returns {Editor} */
    newEditor(isPlain = this.isPlain) {
        // A replacement is two changes, and what stands between them is nobody's text.
        const save = () => queueMicrotask(() => this.takeEdit());
        // Find and replace can change even an editor that takes no keys.
        const refuse = () => queueMicrotask(() => this.fill());
        const { isLookingIn } = session;
        const editor = new (isPlain ? PlainEditor : AceEditor)(isLookingIn ? refuse : save, isLookingIn);
        editor.root.addEventListener("keydown", (event) => event.key === "Escape" && this.tabs.focus());
        if (!isLookingIn) onUndo(editor.root, (direction) => this.step(direction));
        return editor;
    }

    takeEdit() {
        const [{ file }, { text, selection }] = [this.desk, this.editor];
        if (!file) return;
        this.undo.record(file, text, selection.end);
        file.edit(text);
    }

    /** @param {Direction} direction */
    step(direction) {
        const { file } = this.desk;
        const step = file && this.undo.step(file, direction);
        if (!step) return this.say(direction === "undo" ? NO_UNDO : "There is no more to redo.");
        file.edit(step.text);
        rewrite(this.editor, step.text);
        const { at, removed, inserted } = step.change;
        // Where many lines take the place of many, as in Format, the cursor stays among its words.
        if (removed.includes("\n") && inserted.includes("\n")) return;
        this.editor.select({ start: at + inserted.length, end: at + inserted.length });
    }

    changeEditor() {
        const { root, selection } = this.editor;
        const isPlain = !(this.editor instanceof PlainEditor);
        browserStore.update("layout", { isPlain });
        this.editor = this.newEditor(isPlain);
        root.replaceWith(this.editor.root);
        this.fill();
        this.editor.select(selection);
        this.editor.focus();
    }

    fill() {
        const { file } = this.desk;
        if (!file) return;
        this.editor.open(file.path, file.text);
        rewrite(this.editor, file.text);
        this.mark(this.problems);
        this.annotate(this.notes);
    }

    /** @param {Note[]} notes */
    annotate(notes) {
        this.notes = notes;
        this.editor.annotate(notes);
    }

    /** Puts the cursor back where it was on the last page. */
    resume() {
        const cursor = tabStore.get("cursor");
        if (cursor && cursor.path === this.desk.file?.path) this.editor.select(cursor);
    }

    /**
     * @param {number} line
     * @param {number} column
     */
    goTo(line, column) {
        const start = indexOf(this.editor.text, line, column);
        this.editor.select({ start, end: start });
        this.editor.focus();
    }

    /** @param {Routes.Problem[]} problems */
    mark(problems) {
        this.problems = problems;
        const { text } = this.editor;
        const marks = problems.flatMap(({ level, message, place }) => {
            if (!place || place.file !== this.desk.file?.path) return [];
            const [start, end] = [
                indexOf(text, place.line, place.column),
                indexOf(text, place.endLine, place.endColumn),
            ];
            return [{ level, start, end, message: place.label ? `${message}: ${place.label}` : message }];
        });
        this.editor.mark(marks);
        this.label();
    }

    label() {
        const { desk } = this;
        const folder = folderOf(desk.subject);
        const tabs = desk.paths.map((path) => {
            const errors = this.problems.filter(({ level, place }) => level === "error" && place?.file === path).length;
            const badge = desk.project.files.get(path)?.conflict ? "changed twice" : errors > 0 ? "error" : "";
            return {
                id: path,
                label: path.slice([folder, packageOf(desk.subject)].find((it) => it && path.startsWith(it))?.length),
                badge,
                tone: "bad",
            };
        });
        this.tabs.show(tabs, desk.file?.path ?? "");

        // The compiler passes over such a file in silence, so a learner would wait for its errors in vain.
        const name = folder && /^(\w+)\.rs$/.exec(desk.file?.path.replace(folder, "") ?? "")?.[1];
        const [root, code] = [desk.subject.file.split("/").at(-1), desk.project.files.get(desk.subject.file)?.text];
        let reminder = "";
        if (name === "main" && root === "lib.rs") {
            reminder = "This file opens the window on a machine of your own. The page does without it.";
        } else if (name && `${name}.rs` !== root && code !== undefined && !RegExp(`\\bmod\\s+${name}\\b`).test(code)) {
            reminder = `This file becomes part of the program when ${root} has the line: mod ${name};`;
        }
        setText(this.reminder, reminder);
    }

    /** @returns {Promise<string>} What came of it. */
    async format() {
        const { file } = this.desk;
        if (!file?.path.endsWith(".rs")) return "Only Rust can be formatted.";
        const before = file.text;
        const { text } = await api.format(before);
        if (this.desk.file !== file || file.text !== before) return "";
        rewrite(this.editor, text);
        return text === before ? "It was tidy already." : "Formatted.";
    }
}
