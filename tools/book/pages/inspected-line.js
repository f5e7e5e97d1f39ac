// Offers the code round the line that an inspector names. tools/book/src/site/programs.rs puts the
// programs' source in the site.
/* global path_to_root */

const LINES_ON_EACH_SIDE = 6;

/** @type {Map<string, Promise<string[] | null>>} */
const sources = new Map();
/** @type {Map<Element, string>} What each place's inspector last named. */
const named = new Map();

/** @param {string} file */
async function fetchLines(file) {
    // A browser fetches nothing from a disk.
    if (location.protocol === "file:") return null;
    const response = await fetch(`${path_to_root}source/${file}`).catch(() => null);
    return response?.ok ? (await response.text()).split("\n") : null;
}

/**
 * @param {string[]} lines
 * @param {number} line From 1.
 */
function excerpt(lines, line) {
    const first = Math.max(line - LINES_ON_EACH_SIDE, 1);
    const rows = lines.slice(first - 1, line + LINES_ON_EACH_SIDE).map((text, index) => {
        const row = document.createElement(first + index === line ? "mark" : "span");
        return Object.assign(row, { textContent: `${String(first + index).padStart(3)}  ${text}\n` });
    });
    const code = Object.assign(document.createElement("pre"), { tabIndex: 0 });
    code.append(...rows);
    return code;
}

document.addEventListener("inspected", async (event) => {
    const place = /** @type {Element} */ (event.target);
    const { file = "", line = 0 } = /** @type {CustomEvent<{ file: string, line: number } | null>} */ (event).detail ?? {};
    const label = file && `Show ${file}, line ${line}`;
    if (label === (named.get(place) ?? "")) return;
    named.set(place, label);
    if (file && !sources.has(file)) sources.set(file, fetchLines(file));
    const lines = await sources.get(file);
    if (named.get(place) !== label) return;

    let offer = place.querySelector(".inspected-line");
    if (!lines) return offer?.remove();
    if (!offer) {
        offer = Object.assign(document.createElement("details"), { className: "inspected-line" });
        place.querySelector(".tools")?.after(offer);
    }
    offer.replaceChildren(Object.assign(document.createElement("summary"), { textContent: label }), excerpt(lines, line));
});
