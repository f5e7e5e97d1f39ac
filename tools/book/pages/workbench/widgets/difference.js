import { element } from "../../player/dom.js";

/** How many equal lines are shown on each side of a difference. */
const CONTEXT = 2;

const MARKS = /** @type {const} */ ({ same: ["span", " "], added: ["ins", "+"], removed: ["del", "−"] });

/**
 * The lines that differ between two texts, with a few round them.
 * @param {Routes.Line[]} lines
 * @param {"added" | "removed"} own The kind of line that only the numbered text has.
 * @param {(number: number) => HTMLElement} numeral
 */
export function difference(lines, own, numeral = (number) => element("span", {}, String(number))) {
    const isNear = (/** @type {number} */ at) =>
        lines.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).some(({ kind }) => kind !== "same");
    const root = element("div", { class: "difference" });
    let number = 0;
    for (const [at, { kind, text }] of lines.entries()) {
        const isNumbered = kind === "same" || kind === own;
        if (isNumbered) number++;
        if (isNear(at)) {
            const [tag, sign] = MARKS[kind];
            const place = isNumbered ? numeral(number) : element("span");
            if (kind === "same" && place instanceof HTMLButtonElement) place.tabIndex = -1;
            root.append(element("div", {}, place, element(tag, {}, `${sign} ${text}`)));
        } else if (at > 0 && isNear(at - 1)) root.append(element("div", { class: "gap" }, "⋮"));
    }
    return root;
}
