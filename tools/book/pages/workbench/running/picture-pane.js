import { element, setText } from "../../player/dom.js";
import { api } from "../api.js";
import { button } from "../widgets/button.js";

/** @import { Workbench } from "../workbench.js" */

/** The picture on a room's wall: its width, and the least milliseconds between two. */
const WALL = { width: 480, rest: 3000 };

/** Where the program plays, and the controls under it. */
export class PicturePane {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        this.workbench = workbench;
        this.place = element("div");
        this.printed = element("pre", {
            class: "printed",
            tabindex: "0",
            role: "log",
            "aria-label": "What it printed",
            hidden: "",
        });
        this.flags = element("input", {
            type: "text",
            placeholder: "Flags, as in --seed 1",
            "aria-label": "Flags for Run",
            spellcheck: "false",
        });
        this.flags.addEventListener(
            "keydown",
            (event) => event.key === "Enter" && workbench.attempt(() => workbench.runner.run()),
        );
        this.larger = button("Large", () => this.setLarge(!this.isLarge), {
            "aria-pressed": "false",
            title: "Give the picture the whole workbench",
        });
        this.inspect = button("Inspect", () => this.setInspected(!workbench.runner.player.isInspected), {
            "aria-pressed": "false",
            title: "See which line drew a pixel, and go back through the events",
        });
        this.line = button("", () => {}, { class: "link", hidden: "" });
        const controls = element("div", { class: "row" }, this.flags, this.line, this.inspect, this.larger);
        this.root = element(
            "div",
            { class: "picture-pane", role: "group", "aria-label": "Your program" },
            this.printed,
            this.place,
            controls,
        );
        this.wallAlarm = 0;
    }

    get isLarge() {
        return this.larger.getAttribute("aria-pressed") === "true";
    }

    /** @param {boolean} isLarge */
    setLarge(isLarge) {
        this.larger.setAttribute("aria-pressed", String(isLarge));
        this.root.closest(".workbench")?.classList.toggle("large", isLarge);
        if (!isLarge) this.setInspected(false);
    }

    /** @param {boolean} isInspected The inspector needs room, so it makes the picture large. */
    setInspected(isInspected) {
        const { player } = this.workbench.runner;
        if (isInspected === player.isInspected) return;
        this.inspect.setAttribute("aria-pressed", String(isInspected));
        player.inspect(isInspected).then(() => isInspected && player.canvas?.focus());
        this.setLarge(isInspected);
    }

    /** @param {boolean} isBusy */
    setBusy(isBusy) {
        this.root.classList.toggle("building", isBusy);
    }

    /** @param {string} text What a program with no picture has printed, to show in its place. */
    showPrinted(text) {
        setText(this.printed, text);
        this.printed.hidden = text === "";
    }

    notePicture() {
        const { workbench } = this;
        const place = workbench.runner.player.inspectedLine;
        this.line.hidden = !place || !workbench.project.paths.includes(place.file);
        if (place) {
            setText(this.line, `Go to ${place.file}, line ${place.line}`);
            this.line.onclick = () => workbench.attempt(() => workbench.goTo(place.file, place.line));
        }
        if (workbench.project.state.isRoom) this.wallAlarm ||= setTimeout(() => this.sendToWall(), WALL.rest);
    }

    sendToWall() {
        this.wallAlarm = 0;
        const { file, player } = this.workbench.runner;
        const { canvas } = player;
        if (!canvas?.width) return;
        const scale = Math.min(WALL.width / Math.max(canvas.width, canvas.height), 1);
        const small = Object.assign(element("canvas"), { width: canvas.width * scale, height: canvas.height * scale });
        small.getContext("2d")?.drawImage(canvas, 0, 0, small.width, small.height);
        // The wall can do without one picture, so a failure is not worth the learner's attention.
        small.toBlob((png) => png && api.picture(png, file).catch(() => {}));
    }
}
