// One file of a student's, with the teacher's comments under their lines, and the form for a new one.

import { element } from "../player/dom.js";
import { Follower } from "../workbench/room/following.js";
import { button } from "../workbench/widgets/button.js";
import { ask } from "./common.js";

/** A file of nothing but line ends must not fill the page. */
const MOST_LINES = 5000;

/** @type {Map<string, string>} What has been typed for each student. Escape closes the dialog, and must not lose it. */
const unsent = new Map();

export class CommentedCode {
    /**
     * @param {string} student
     * @param {(action: () => Promise<unknown>) => void} attempt Says why, if it fails.
     * @param {() => void} onComments
     */
    constructor(student, attempt, onComments) {
        this.student = student;
        this.attempt = attempt;
        this.onComments = onComments;
        /** @type {Routes.Comment[]} */
        this.comments = [];
        /** @type {Routes.Code | undefined} */
        this.work = undefined;
        this.file = { path: "", text: "" };
        /** @type {HTMLElement[]} */
        this.lines = [];
        this.turns = 0;
        this.follower = new Follower(async ({ version, path }) => {
            /** @type {Routes.Code | null} */
            const then = await ask(`code?student=${student}&version=${version}`).catch(() => null);
            return then?.files.find((file) => file.path === path)?.text ?? null;
        });

        this.root = element("div", { id: "code", tabindex: "0", role: "region", "aria-label": "Their code" });
        this.line = element("input", { type: "number", min: "1", required: "" });
        const placeholder = "Click a line, and write what you have to say of it.";
        this.text = element("textarea", { "aria-label": "Your comment", rows: "2", required: "", placeholder });
        this.text.value = unsent.get(student) ?? "";
        const send = element("button", {}, "Send the comment");
        this.form = element("form", {}, element("label", {}, "Line ", this.line), this.text, send);

        this.root.addEventListener("click", ({ target }) => {
            const index = this.lines.indexOf(/** @type {HTMLElement} */ (target));
            // Whoever has selected some code wants to copy it.
            if (index < 0 || getSelection()?.toString()) return;
            this.line.value = String(index + 1);
            this.markTheLine();
            this.text.focus();
        });
        this.line.addEventListener("input", () => this.markTheLine()?.scrollIntoView({ block: "nearest" }));
        this.text.addEventListener("input", () => unsent.set(student, this.text.value));
        this.form.addEventListener("submit", (event) => {
            event.preventDefault();
            attempt(() => this.send());
        });
    }

    /**
     * @param {Routes.Code} work
     * @param {Routes.Code["files"][number]} file
     */
    show(work, file = { path: "", text: "" }) {
        // The same number would now be of some other line.
        if (file.path !== this.file.path || file.text !== this.file.text) this.line.value = "";
        [this.work, this.file] = [work, file];
        const lines = file.text.replace(/\n$/, "").split("\n").slice(0, MOST_LINES);
        this.lines = lines.map((line) => element("div", { class: "line" }, line));
        this.line.max = String(lines.length);
        this.root.replaceChildren(...this.lines);
        this.markTheLine();
        this.placeComments();
    }

    markTheLine() {
        this.root.querySelector(".chosen")?.classList.remove("chosen");
        const line = this.lines[this.line.valueAsNumber - 1];
        line?.classList.add("chosen");
        return /** @type {HTMLElement | undefined} */ (line);
    }

    fetchComments() {
        return this.takeComments(ask(`comments?student=${this.student}`));
    }

    async send() {
        const { student, file, work } = this;
        const remark = { version: work?.version, path: file.path, line: this.line.valueAsNumber, text: this.text.value };
        await this.takeComments(ask("comments", { student, ...remark }));
        if (unsent.get(student) === remark.text) unsent.delete(student);
        if (this.text.value !== remark.text) return;
        this.form.reset();
        this.markTheLine();
    }

    /** @param {Promise<Routes.Comments>} answer */
    async takeComments(answer) {
        const turn = ++this.turns;
        const { comments } = await answer;
        await this.follower.prepare(comments);
        if (turn !== this.turns) return;
        this.comments = comments;
        this.placeComments();
        this.onComments();
    }

    /** One whose line or file is not in this version stands at the top. */
    placeComments() {
        for (const old of this.root.querySelectorAll(".comment")) old.remove();
        for (const comment of this.comments.toReversed()) {
            const isHere = comment.path === this.file.path;
            if (!isHere && this.work?.files.some(({ path }) => path === comment.path)) continue;
            const line = this.lines[((isHere && this.follower.lineOf(comment, this.file.text)) || 0) - 1];
            if (line) line.after(this.card(comment));
            else this.root.prepend(this.card(comment, `On a line that ${comment.path} does not have here: `));
        }
    }

    /**
     * @param {Routes.Comment} comment
     * @param {string} [whereItWas]
     */
    card({ id, text, quote, isRead }, whereItWas) {
        const takeBack = async () => {
            await this.takeComments(ask("comments/take-back", { student: this.student, comment: id }));
            // To correct a comment is to take it back and send it again.
            if (!this.text.value) unsent.set(this.student, (this.text.value = text));
            this.text.focus();
        };
        return element(
            "div",
            { class: "comment", role: "note" },
            whereItWas ? element("small", {}, whereItWas, element("code", {}, quote)) : "",
            element("p", {}, text),
            element("small", {}, isRead ? "They have opened it." : "They have not opened it yet."),
            button("Take back", () => this.attempt(takeBack)),
        );
    }
}
