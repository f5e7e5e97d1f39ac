import { element } from "./dom.js";

/** @import { About, Program } from "./program.js" */

/** The canvas: which of the program's layouts it has, how large it is, and its pixels. */
export class Display {
    /** Below this share of its own size, a picture's text is too small to read. */
    static LEGIBLE = 0.7;
    /** An upright layout grows to fill a phone, but not a tablet. */
    static LARGEST_UPRIGHT = 4 / 3;
    /** The rasterizer's limit is twice this, and no screen needs more. */
    static MOST_PIXELS = 8192;

    /** @param {About} about */
    constructor(about) {
        this.about = about;
        this.canvas = element("canvas");
        this.root = element("div", { class: "display" }, this.canvas);
        this.isUpright = false;
        /** CSS pixels to each of the program's units. */
        this.zoom = 1;
        this.pixels = { width: 0, height: 0 };
    }

    /** @param {About} about */
    setAbout(about) {
        this.about = about;
        this.pixels = { width: 0, height: 0 };
    }

    get size() {
        return (this.isUpright && this.about.upright) || this.about.wide;
    }

    get isLegible() {
        return this.zoom >= Display.LEGIBLE;
    }

    get isInView() {
        const { top, bottom, height } = this.canvas.getBoundingClientRect();
        return height > 0 && bottom > 0 && top < innerHeight;
    }

    /**
     * The layout and the size that suit the box as it is now.
     * @param {boolean} fillsBox Whether the box has a height of its own, as in full screen or on a slide.
     */
    measure(fillsBox) {
        const { wide, upright, takesInput, isInspected } = this.about;
        const width = this.root.clientWidth;
        // Unlike innerHeight, this stays the same while a phone's address bar slides away.
        const screen = document.documentElement.clientHeight;
        const height = fillsBox ? this.root.clientHeight : takesInput ? screen : Infinity;

        // The inspector may be in a narrow box on a wide screen.
        const isTall = isInspected ? height / (upright?.height ?? Infinity) > width / wide.width : innerWidth < screen;
        const isUpright = upright !== undefined && isTall && width < Display.LEGIBLE * wide.width;
        const size = isUpright ? upright : wide;
        const [across, down] = [width / size.width, height / size.height];
        if (fillsBox) return { isUpright, zoom: Math.min(across, down) };
        if (isUpright) return { isUpright, zoom: Math.min(across, Math.max(down, 1), Display.LARGEST_UPRIGHT) };
        return { isUpright, zoom: Math.min(across, down, 1) };
    }

    /**
     * Takes that layout and size, and gives the canvas one pixel for each of the screen's.
     * @param {boolean} fillsBox
     * @returns {boolean} Whether the canvas has changed, and is blank.
     */
    fit(fillsBox) {
        if (this.root.clientWidth === 0) return false;
        const wasUpright = this.isUpright;
        Object.assign(this, this.measure(fillsBox));

        const shown = this.zoom * this.size.width;
        this.canvas.style.width = `${shown}px`;
        this.canvas.style.aspectRatio = `${this.size.width} / ${this.size.height}`;
        return this.setPixels(shown * devicePixelRatio, wasUpright !== this.isUpright);
    }

    /**
     * @param {number} wanted The width, in the screen's pixels.
     * @param {boolean} isNewLayout
     */
    setPixels(wanted, isNewLayout) {
        const shape = this.size.height / this.size.width;
        const width = Math.max(1, Math.round(Math.min(wanted, Display.MOST_PIXELS / Math.max(shape, 1))));
        if (width === this.pixels.width && !isNewLayout) return false;
        this.pixels = { width, height: Math.max(1, Math.ceil(width * shape - 0.001)) };
        Object.assign(this.canvas, this.pixels);
        return true;
    }

    /**
     * @param {MouseEvent} event
     * @returns {[number, number]}
     */
    pixelAt({ clientX, clientY }) {
        const box = this.canvas.getBoundingClientRect();
        const x = ((clientX - box.left) * this.pixels.width) / box.width;
        return [x, ((clientY - box.top) * this.pixels.height) / box.height];
    }

    /** @param {Pick<Program, "picture">} program */
    paint(program) {
        if (this.pixels.width === 0) return;
        this.canvas.getContext("2d")?.putImageData(program.picture(this.pixels), 0, 0);
        this.canvas.dispatchEvent(new Event("painted", { bubbles: true }));
    }
}
