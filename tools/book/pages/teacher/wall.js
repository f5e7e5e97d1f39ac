// Everyone's latest picture, for the projector.

import { element } from "../player/dom.js";
import { byId, input, request } from "./common.js";

const SETTING = "set-by-step wall hides names";

byId("wall-view").append(
    element("p", { class: "controls" },
        element("label", {}, element("input", { type: "checkbox", id: "hide-names" }), " Hide the names"),
        element("button", { id: "full-screen" }, "Full screen")),
    element("div", { id: "pictures", "data-if-empty": "A student's picture comes here when they run their program." }),
);
const [wall, hideNames] = [byId("pictures"), input("hide-names")];

/** @type {(Routes.Picture & { id: string })[]} */
let shown = [];
/** @type {Map<string, HTMLImageElement>} They are kept, so that a picture stays until the next has come. */
const images = new Map();

/** @param {Routes.Overview} overview */
export function update({ students }) {
    shown = students.flatMap(({ id, picture }) => (picture ? [{ id, ...picture }] : []));
    draw();
}

function draw() {
    if (!wall.checkVisibility()) return;
    // In the roster's order, a place would give its name away. An ID is random.
    const students = hideNames.checked ? shown.toSorted((a, b) => a.id.localeCompare(b.id)) : shown;
    const figures = students.map(({ id, name, number, checkpoint }, place) => {
        const image = images.get(id) ?? element("img", { alt: "Their latest picture" });
        load(image, `picture?student=${id}&number=${number}`);
        images.set(id, image);
        const caption = element("figcaption", {}, hideNames.checked || !name ? String(place + 1) : name);
        if (checkpoint) caption.append(element("small", {}, `The book's program, at ${checkpoint}`));
        return element("figure", {}, image, caption);
    });
    wall.replaceChildren(...figures);
    fit();
}

/**
 * An image cannot send the key by itself.
 * @param {HTMLImageElement} image
 * @param {string} route
 */
async function load(image, route) {
    if (image.dataset.route === route) return;
    image.dataset.route = route;
    const png = await request(route).catch(() => null);
    if (image.dataset.route !== route) return;
    // The next look asks again.
    if (!png) return void delete image.dataset.route;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
}

/** Chooses the number of columns with which all are in sight, and largest. */
function fit() {
    const { clientWidth: width, clientHeight: height, childElementCount: count } = wall;
    const side = (/** @type {number} */ columns) => Math.min(width / columns, height / Math.ceil(count / columns));
    let best = 1;
    for (let columns = 2; columns <= count; columns++) if (side(columns) > side(best)) best = columns;
    wall.style.setProperty("--columns", String(best));
}

hideNames.checked = localStorage.getItem(SETTING) === "true";
hideNames.addEventListener("change", () => {
    localStorage.setItem(SETTING, String(hideNames.checked));
    draw();
});
byId("full-screen").addEventListener("click", () => wall.requestFullscreen());
new ResizeObserver(draw).observe(wall);
