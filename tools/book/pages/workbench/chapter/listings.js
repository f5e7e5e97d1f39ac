// Shows on each listing how much of it the learner's file has, and leads from it into the workbench.

import { element, setText } from "../../player/dom.js";
import { GAME, PIXELS, pageChapter, pageProgram, placeOf, programOf } from "../chapters.js";
import { milestoneOf } from "../subjects.js";
import { button, counted } from "../widgets/button.js";

/** @import { Workbench } from "../workbench.js" */

/**
 * Code without its comments, spaces and commas, which the learner and rustfmt may lay out as they please.
 * @param {string} code
 */
const squeezed = (code) => code.replace(/\/\/.*/g, "").replace(/[\s,\u200b]/g, "");

/** @param {Element} line */
const codeOf = (line) => squeezed(line.getAttribute("data-code") ?? line.textContent ?? "");

/** @param {string} code A lone bracket is in every file, and so tells nothing. */
const isTelling = (code) => /\w/.test(code);

/**
 * Where some lines stand in a file, one after another. Comments count here, as a listing may show little else.
 * @param {Element[]} wanted
 * @param {string} text
 * @returns {number | null} The index of the first, if they are there just once.
 */
function onlyPlaceOf(wanted, text) {
    const bare = (/** @type {string} */ line) => line.replace(/[\s\u200b]/g, "");
    const codes = wanted.map((line) => bare(line.getAttribute("data-code") ?? line.textContent ?? ""));
    const lines = text.split("\n").map(bare);
    const places = [...lines.keys()].filter((start) => codes.every((code, at) => lines[start + at] === code));
    return places.length === 1 ? places[0] : null;
}

class Listing {
    /**
     * @param {Workbench} workbench
     * @param {HTMLElement} root
     */
    constructor(workbench, root) {
        const { file = "", checkpoint = "" } = root.dataset;
        const isOfPixels = programOf(checkpoint) === PIXELS;
        const path = isOfPixels ? `pixels/${file}` : file;
        this.workbench = workbench;
        this.root = root;
        this.path = path;
        this.added = [...root.querySelectorAll("ins.line")].filter((line) => isTelling(codeOf(line)));
        this.removed = [...root.querySelectorAll("del.line")].map(codeOf).filter(isTelling);
        /** Each run of new lines. */
        this.passages = [...root.querySelectorAll("pre.edit")].map((run) =>
            [...run.querySelectorAll("ins.line")].map(codeOf).join(""),
        );
        this.status = element("span", { class: "status" });

        /** @type {(label: string, title: string, action: () => unknown) => HTMLElement} */
        const link = (label, title, action) => button(label, () => workbench.attempt(action), { title });
        this.opener = link("", "Go to this place in your own file", () => this.open());
        const compare = link("Compare", `How your whole file differs from ours at checkpoint ${checkpoint}`, () =>
            workbench.comparison.open(path, checkpoint),
        );
        const tryOut = link(
            `Try ${checkpoint}`,
            `Open checkpoint ${checkpoint} as a scratch copy, and leave your game alone`,
            () => workbench.tryOut(checkpoint, file),
        );
        // A page cannot open the window that this would show.
        const cannotBeTried = isOfPixels && file === GAME;
        const offer = () => {
            compare.hidden = !workbench.project.mayTake(checkpoint);
            tryOut.hidden = compare.hidden || cannotBeTried;
        };
        workbench.project.on.looked.push(offer);
        offer();
        root.append(element("p", { class: "workbench-listing" }, this.status, this.opener, compare, tryOut));
    }

    /**
     * @param {string} text The learner's file.
     * @param {Listing[]} later Those after this one that are in it. They have changed what this one added.
     * @returns {boolean} Whether every line is in the file.
     */
    update(text, later) {
        const code = squeezed(text);
        const isThere = (/** @type {Element} */ line) =>
            code.includes(codeOf(line)) || later.some(({ removed }) => removed.includes(codeOf(line)));
        const missing = this.added.filter((line) => !isThere(line));
        const hasLines = this.added.length > 0 && missing.length === 0;
        const isWhole = hasLines && (later.length > 0 || this.passages.every((passage) => code.includes(passage)));
        // A lone bracket is known by the lines that lead up to it.
        let lead = "";
        for (const line of this.root.querySelectorAll("ins.line")) {
            const own = codeOf(line);
            lead = isTelling(own) ? own : lead + own;
            const isTyped = isTelling(own) ? isThere(line) : own !== "" && isTelling(lead) && code.includes(lead);
            line.classList.toggle("typed", isWhole || isTyped);
        }

        const lines = text.split("\n").map(squeezed);
        const left = this.added.length > 0 ? 0 : this.removed.filter((line) => lines.includes(line)).length;
        let lack = "";
        if (hasLines) lack = "Mind the order, and the brackets";
        else if (missing.length < this.added.length)
            lack = `Your file lacks ${counted(missing.length, "line")} of this`;
        else if (left > 0) lack = `Your file still has ${counted(left, "line")} of this`;

        const { project } = this.workbench;
        // A game that has gone on to later steps is bound to differ.
        const hasGoneOn = project.state.tasks.some(
            ({ file, chapter, pass }) => file === pageProgram && pass && placeOf(chapter) > placeOf(pageChapter),
        );
        setText(this.status, isWhole ? "✓ In your file" : hasGoneOn ? "" : lack);
        this.status.classList.toggle("done", isWhole);
        const exists = project.paths.includes(this.path);
        setText(this.opener, `${exists ? "Open" : "Make"} ${this.path.split("/").at(-1)}`);
        return hasLines;
    }

    /** Opens the file at the change, as near as the lines round it can be found there. */
    async open() {
        const { workbench, path } = this;
        await workbench.project.create(path);
        const { text } = await workbench.project.open(path);
        const shown = [...this.root.querySelectorAll(".line")];
        const first = shown.findIndex((line) => line.matches("ins, del"));
        const without = (/** @type {string} */ tag) => shown.filter((line) => !line.matches(tag));
        const start = onlyPlaceOf(without("ins"), text) ?? onlyPlaceOf(without("del"), text);
        const lines = text.split("\n").map(squeezed);
        if (start !== null) return workbench.goTo(path, Math.min(start + first + 1, lines.length));

        const isOnce = (/** @type {string} */ code) =>
            isTelling(code) && lines.filter((line) => line === code).length === 1;
        const byNearness = [...shown.keys()].sort((a, b) => Math.abs(a - first) - Math.abs(b - first));
        const known = byNearness.find((at) => isOnce(codeOf(shown[at])));
        const line =
            known === undefined ? lines.length : lines.indexOf(codeOf(shown[known])) + 1 + Math.max(first - known, 0);
        await workbench.goTo(path, Math.min(line, lines.length));
    }
}

/** @param {Workbench} workbench */
export function followListings(workbench) {
    const { project } = workbench;
    if (!milestoneOf(project, pageProgram ?? GAME)) return;
    const roots = /** @type {NodeListOf<HTMLElement>} */ (
        document.querySelectorAll("main .change[data-checkpoint][data-file]")
    );
    const listings = [...roots].map((root) => new Listing(workbench, root)).reverse();

    function update() {
        for (const path of new Set(listings.map(({ path }) => path))) {
            const file = project.files.get(path);
            if (!file && project.paths.includes(path)) project.open(path).then(update, () => {});
            /** @type {Listing[]} */
            const later = [];
            for (const listing of listings.filter((listing) => listing.path === path)) {
                if (listing.update(file?.text ?? "", later)) later.push(listing);
            }
        }
    }
    let alarm = 0;
    for (const news of [project.on.edited, project.on.replaced, project.on.looked]) {
        news.push(() => {
            clearTimeout(alarm);
            alarm = setTimeout(update, 200);
        });
    }
    update();
}
