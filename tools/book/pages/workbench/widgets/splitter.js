import { element } from "../../player/dom.js";
import { browserStore } from "../storage.js";

const [LEAST, MOST, STEP] = [25, 75, 3];

/**
 * A bar between two panes, moved by dragging or by the arrows. It sets `--workbench-NAME` to the
 * percentage of the whole that lies to its right, or below it.
 * @param {"width" | "height" | "panels"} name
 * @param {string} label
 * @param {number} first The percentage until it is moved.
 * @param {() => DOMRect} whole
 */
export function splitter(name, label, first, whole) {
    const isUpright = name !== "height";
    const bar = element("div", {
        class: `splitter of-${name}`,
        role: "separator",
        tabindex: "0",
        "aria-label": label,
        "aria-orientation": isUpright ? "vertical" : "horizontal",
        "aria-valuemin": `${LEAST}`,
        "aria-valuemax": `${MOST}`,
    });
    let share = 0;

    /** @param {number} wanted */
    function moveTo(wanted) {
        share = Math.min(Math.max(wanted, LEAST), MOST);
        bar.setAttribute("aria-valuenow", `${Math.round(share)}`);
        document.documentElement.style.setProperty(`--workbench-${name}`, `${share}`);
    }
    const remember = () => browserStore.update("layout", { [name]: share });

    bar.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        bar.setPointerCapture(event.pointerId);
    });
    bar.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
        if (!bar.hasPointerCapture(pointerId)) return;
        const { right, bottom, width, height } = whole();
        moveTo(100 * (isUpright ? (right - clientX) / width : (bottom - clientY) / height));
    });
    bar.addEventListener("lostpointercapture", remember);
    bar.addEventListener("keydown", (event) => {
        const change = { ArrowLeft: STEP, ArrowUp: STEP, ArrowRight: -STEP, ArrowDown: -STEP }[event.key];
        if (!change) return;
        event.preventDefault();
        moveTo(share + change);
        remember();
    });
    moveTo(Number(browserStore.get("layout")?.[name]) || first);
    return bar;
}
