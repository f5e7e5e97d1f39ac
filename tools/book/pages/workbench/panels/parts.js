// What several panels show. Whatever came from a program or the compiler goes in as text.
/* global path_to_root */

import { element } from "../../player/dom.js";
import { button } from "../widgets/button.js";
import { newDialog } from "../widgets/dialog.js";

/** @import { Workbench } from "../workbench.js" */

/**
 * A file of the learner's, and not of a crate in cargo's registry, with a line and perhaps a column.
 * `split` keeps it, as every second piece.
 */
const PLACE = /\b(?<!registry[/\\]\S{0,200})((?:pixels|src|exercises|examples|scratch)\/[\w/.-]+\.rs:\d+(?::\d+)?)/;

/**
 * @param {Workbench} workbench
 * @param {string} place As in `src/main.rs:12:5`.
 */
export function placeButton(workbench, place, label = place) {
    const [file, line, column = 1] = place.split(":");
    return button(label, () => workbench.attempt(() => workbench.goTo(file, Number(line), Number(column))), {
        class: "link",
    });
}

/**
 * Text in which each place leads to its line.
 * @param {Workbench} workbench
 * @param {string} text
 */
export function withPlaces(workbench, text) {
    return text.split(PLACE).map((piece, at) => (at % 2 ? placeButton(workbench, piece) : piece));
}

/**
 * Prose, in which code stands between backticks.
 * @param {string} text
 */
export function withCode(text) {
    return text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));
}

/** @param {string} text What is being done. If that takes long, a reason appears. */
export function waiting(text) {
    return [
        element("p", { class: "busy" }, text),
        element("p", { class: "faint belated" }, "The first time can take a minute, as the library has to be built."),
    ];
}

/**
 * A picture that fills the window at a click.
 * @param {Routes.Png} png
 * @param {string} alt
 */
export function picture(png, alt) {
    const image = () => element("img", { src: `data:image/png;base64,${png}`, alt });
    const enlarge = () => {
        const dialog = newDialog(alt);
        dialog.classList.add("enlarged");
        dialog.append(
            image(),
            element("div", { class: "row" }, element("span", {}, alt), element("button", {}, "Close")),
        );
        dialog.addEventListener("click", () => dialog.close());
        dialog.showModal();
    };
    const frame = button("", enlarge, { class: "picture", title: "Enlarge" });
    frame.append(image());
    return frame;
}

/**
 * @param {Workbench} workbench
 * @param {Routes.Problem} problem
 * @param {boolean} isOpen Whether to show all that the compiler said.
 */
export function problemItem(workbench, { level, message, advice, link, place, rendered }, isOpen) {
    const item = element("li", { class: `problem is-${level}` });
    const heading = element("p", {}, element("b", {}, level === "error" ? "Error " : "Warning "));
    if (place) {
        // An empty file has its errors on line 0.
        const label = `${place.file.split("/").at(-1)}${place.line ? `, line ${place.line}` : ""}`;
        heading.append(placeButton(workbench, `${place.file}:${place.line}:${place.column}`, label));
    }
    item.append(
        heading,
        element("p", { class: "message" }, ...withCode(place?.label ? `${message}: ${place.label}` : message)),
    );
    if (advice) item.append(element("p", { class: "advice" }, ...withCode(advice)));
    // The compiler puts this at the far end of a line, where a narrow panel hides it.
    const help = /\^ help: (.+)/.exec(rendered)?.[1];
    if (help) item.append(element("p", { class: "advice" }, "The compiler's help: ", ...withCode(help)));
    if (link) item.append(element("p", {}, element("a", { href: path_to_root + link }, "When the compiler says no")));
    if (rendered) {
        const all = element(
            "details",
            {},
            element("summary", {}, "All that the compiler says"),
            element("pre", {}, rendered),
        );
        all.open = isOpen;
        item.append(all);
    }
    return item;
}
