// Copies the panel of steps 7 to 9, with its advice or its list of sets, to where upright.css shows it
// on a phone. The steps' own code need know nothing of phones.

const STEPS_WITH_A_PANEL = ["iter7", "iter8", "iter9"];
/** `GAME_WINDOW`'s width, and `PANEL_SPACE` with a rim of 4, in the program's units. */
const PICTURE_WIDTH = 996;
const PANEL = { x: 616, y: 96, width: 360, height: 408 };

document.addEventListener("painted", ({ target: picture }) => {
    if (!(picture instanceof HTMLCanvasElement)) return;
    const place = picture.closest(".play");
    if (!STEPS_WITH_A_PANEL.includes(place?.getAttribute("data-program") ?? "")) return;

    let copy = place?.querySelector("canvas.panel");
    if (!copy) {
        // A screen reader has the same facts from the readout.
        copy = Object.assign(document.createElement("canvas"), { className: "panel", ariaHidden: "true" });
        place?.querySelector(".readout")?.after(copy);
    }
    if (!(copy instanceof HTMLCanvasElement) || copy.clientWidth === 0) return;
    const scale = picture.width / PICTURE_WIDTH;
    Object.assign(copy, { width: PANEL.width * scale, height: PANEL.height * scale });
    copy.getContext("2d")?.drawImage(picture, -Math.round(PANEL.x * scale), -Math.round(PANEL.y * scale));
});
