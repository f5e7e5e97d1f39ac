// A project's versions, for the learner's page and the teacher's. Whatever a learner wrote goes in as text.

import { element, setText } from "../../player/dom.js";
import { button, counted } from "../widgets/button.js";
import { difference } from "../widgets/difference.js";

/**
 * @typedef {object} Host What the page that shows a timeline gives it.
 * @property {(route: string, query: Record<string, string>) => Promise<any>} ask Gets `history` or `changes`.
 * @property {(moment: Routes.Moment) => Node[]} [actions] What can be done with a version.
 * @property {(moment: Routes.Moment, file: Routes.FileChange) => Node[]} [fileActions] And with one of its files.
 */

/** @typedef {{ time: number, words: string }} Landmark A time to show among the versions, such as a deadline. */

const WHEN = new Intl.DateTimeFormat("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
});

/** @param {number} time In seconds since 1970. */
export function timeInWords(time) {
    const date = new Date(time * 1000);
    return element("time", { datetime: date.toISOString() }, WHEN.format(date));
}

/** A list of what has happened, the newest first. Each row opens to show what changed. */
export class Timeline {
    /** @param {Host} host */
    constructor(host) {
        this.host = host;
        this.root = element("div", { class: "timeline" });
        /** @type {string | null} */
        this.path = null;
        this.turns = 0;
    }

    /**
     * @param {string | null} path A file, a folder with its last `/`, or null for the whole project.
     * @param {Landmark[]} landmarks
     */
    async show(path, landmarks = []) {
        const turn = ++this.turns;
        if (path !== this.path) this.root.replaceChildren();
        this.path = path;
        const wasInUse = this.isInUse;
        const list = await this.list({}, landmarks).catch((error) => fault(error));
        // The reader may have opened a row while the server was being asked.
        if (turn === this.turns && (wasInUse || !this.isInUse)) this.root.replaceChildren(list);
    }

    /** Whether making the list again would take something from under the reader's hand. */
    get isInUse() {
        return Boolean(this.root.querySelector("details[open], :focus, .is-extended"));
    }

    /** @type {(route: string, query: Record<string, string | number | null | undefined>) => Promise<any>} */
    ask = (route, query) => {
        const given = Object.entries({ ...query, path: this.path }).filter(([, value]) => (value ?? null) !== null);
        return this.host.ask(route, Object.fromEntries(given.map(([name, value]) => [name, String(value)])));
    };

    /**
     * @param {Routes.TimelineQuery} query
     * @param {Landmark[]} landmarks
     */
    async list(query, landmarks = []) {
        const waiting = landmarks.toSorted((one, other) => other.time - one.time);
        /** @param {number} time */
        const landmarksDownTo = (time) =>
            waiting
                .splice(0, waiting.filter((landmark) => landmark.time >= time).length)
                .map(({ time, words }) => element("li", { class: "landmark" }, timeInWords(time), ` ${words}`));
        const rows = element("ol", { "aria-label": "Versions" });
        const root = element("div", {}, rows);
        const trouble = element("p", { class: "fault", role: "alert" });
        let { from } = query;
        const addPage = async () => {
            /** @type {Routes.Timeline} */
            const { moments, earlier } = await this.ask("history", { ...query, from });
            const added = moments.map((moment) => this.row(moment));
            moments.forEach(({ time }, at) => rows.append(...landmarksDownTo(time), added[at]));
            if (earlier === null) rows.append(...landmarksDownTo(0));
            from = earlier ?? undefined;
            if (earlier === null) more.remove();
            return added;
        };
        const more = button("Show earlier ones", async () => {
            more.disabled = true;
            root.classList.add("is-extended");
            try {
                (await addPage())[0]?.querySelector("summary")?.focus();
                setText(trouble, "");
            } catch (error) {
                setText(trouble, /** @type {Error} */ (error).message);
            }
            more.disabled = false;
        });
        root.append(more, trouble);
        return (await addPage()).length > 0 ? root : element("p", {}, "Nothing has happened here yet.");
    }

    /** @param {Routes.Moment} moment */
    row(moment) {
        const summary = element(
            "summary",
            {},
            timeInWords(moment.time),
            " ",
            element("b", { class: moment.isPass ? "is-pass" : "" }, moment.words),
            " ",
            element("span", { class: "extent" }, extentOf(moment)),
        );
        const inside = element("div", { class: "inside" });
        const details = element("details", {}, summary, inside);
        details.addEventListener("toggle", async () => {
            if (details.open) inside.replaceChildren(...(await this.inside(moment).catch((error) => [fault(error)])));
        });
        return element("li", { class: moment.addedAtOnce > 0 ? "is-large" : "" }, details);
    }

    /** @param {Routes.Moment} moment */
    async inside(moment) {
        const { version, before, saves } = moment;
        /** @type {Routes.Changes} */
        const { files } = moment.files.length > 0 ? await this.ask("changes", { version, since: before }) : { files: [] };
        /** @type {Node[]} */
        const parts = files.flatMap((file) => [
            element("p", { class: "offers" }, element("code", {}, file.path), ...(this.host.fileActions?.(moment, file) ?? [])),
            file.lines ? difference(file.lines, "added") : element("p", {}, "It is not text."),
        ]);
        const isSame = moment.files.length > 0 && files.length === 0;
        if (isSame) parts.push(element("p", {}, before === null ? "The project has the same now." : "It ended as it began."));
        else if (before === null) parts.unshift(element("p", {}, "This is what bringing it back would change."));
        const offers = this.host.actions?.(moment) ?? [];
        const heading = element("p", { class: "offers" }, element("span", { class: "extent" }, `Version ${version}`), ...offers);
        if (saves > 1 && before !== null) {
            const each = button("Show each save", async () => {
                const list = await this.list({ from: version, since: before }).catch((error) => fault(error));
                each.remove();
                heading.after(list);
                list.querySelector("summary")?.focus();
            });
            heading.append(each);
        }
        return [heading, ...parts];
    }
}

/** @param {Routes.Moment} moment Its files, and how much they changed. */
function extentOf({ files, saves, addedAtOnce }) {
    if (files.length === 0) return "";
    const names = files.length > 2 ? counted(files.length, "file") : files.map(({ path }) => path.split("/").at(-1)).join(", ");
    if (saves > 1) return `${names}, ${counted(saves, "time")}`;
    if (addedAtOnce > 0) return `${names}: ${addedAtOnce} lines came in one save`;
    const amounts = /** @type {const} */ (["added", "removed"]).flatMap((kind) => {
        const count = files.reduce((sum, file) => sum + file[kind], 0);
        return count > 0 ? [`${counted(count, "line")} ${kind}`] : [];
    });
    return amounts.length > 0 ? `${names}: ${amounts.join(" and ")}` : names;
}

/** @param {Error} error */
const fault = (error) => element("p", { class: "fault", role: "alert" }, error.message);
