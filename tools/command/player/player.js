import { Clock, currentDay, timeUntilMidnight } from "./clock.js";
import { Display } from "./display.js";
import { element, setText } from "./dom.js";
import { FullScreen } from "./full-screen.js";
import { listenToKeys, listenToPointer, listenToReleases } from "./input.js";
import { Narrator } from "./narrator.js";
import { fillPlace, labelCanvas } from "./place.js";
import { Readout } from "./readout.js";

/** @import { Game } from "./game.js" */
/** @import { Part, Program } from "./program.js" */

/** Shows a program in its place in the page, and passes it the reader's input and the time. */
export class Player {
    /** A computer's sleep holds timers up, so the date is looked at this often. */
    static LONGEST_REST = 60_000;

    /**
     * @param {HTMLElement} place
     * @param {Game} game
     */
    constructor(place, game) {
        this.place = place;
        this.game = game;
        this.about = game.program.about();
        this.display = new Display(this.about);
        this.readout = new Readout((part) => this.activate(part));
        this.fullScreen = new FullScreen(place, () => {
            this.fit();
            this.display.canvas.focus({ preventScroll: this.fullScreen.isOn });
        });
        this.clock = new Clock();
        /** Only a program with no speech of its own needs one. */
        this.narrator = game.program.speech() ? null : new Narrator(this.about);
        this.state = element("div", { class: "state" });
        this.stillLabel = place.querySelector("img")?.alt;
        this.inspectButton = element("button", { type: "button", class: "inspect", "aria-pressed": "false" }, "Inspect");
        this.hasKeyboard = !matchMedia("(hover: none) and (pointer: coarse)").matches;
        this.hasStopped = false;
        this.frame = 0;
        this.alarm = 0;

        fillPlace(this);
        new ResizeObserver(() => this.fitSoon()).observe(this.display.root);
        // Zooming changes the size of a pixel, and not always that of the canvas.
        addEventListener("resize", () => this.fitSoon());
        this.listenToReader();
        this.listenToBrowser();
        if (game.isBegun) this.clock.start();
        this.fit(true);
    }

    listenToReader() {
        listenToPointer(this.display, {
            click: (x, y) => this.about.takesInput && this.move((program) => program.click(x, y)),
            hover: (x, y) => this.about.takesInput && this.act((program) => program.hover(x, y)),
            mouseUp: () => this.release((program) => program.mouseUp()),
        });
        listenToReleases(this.place, {
            keyUp: (code) => this.release((program) => program.keyUp(code)),
            releaseAll: () => this.release((program) => program.releaseAll()),
        });
        listenToKeys(this);
        this.display.canvas.addEventListener("focus", () => {
            this.clock.start();
            this.act();
        });
        this.inspectButton.addEventListener("click", () => this.toggleInspector());
        this.place.addEventListener("restart", () => this.reset());
    }

    listenToBrowser() {
        const stopOrGoOn = () =>
            this.act((program) => {
                program.releaseAll();
                if (!this.game.saved.isChangedElsewhere) this.save();
            });
        document.addEventListener("visibilitychange", stopOrGoOn);
        addEventListener("pagehide", stopOrGoOn);
        document.addEventListener("visibilitychange", () => this.followOtherTabs());
        addEventListener("storage", () => this.followOtherTabs());

        const watch = (/** @type {IntersectionObserverEntry[]} */ entries) => {
            this.clock.isInView = entries[entries.length - 1].isIntersecting;
            if (this.about.takesInput) this.act();
        };
        // A strip at the edge of the window is too little to play on.
        new IntersectionObserver(watch, { rootMargin: "-10% 0px" }).observe(this.display.canvas);
    }

    /** Every tab shows the one game, so that none can save over another's moves. */
    async followOtherTabs() {
        if (document.hidden || !this.game.saved.isChangedElsewhere || !(await this.game.follow())) return;
        this.takeNewProgram("");
        if (this.game.isBegun) this.clock.start();
    }

    async reset() {
        await this.game.reset();
        const { deal } = this.game;
        this.takeNewProgram(deal ? `A new deal: seed ${deal}.` : "Started again.");
    }

    /** @param {string} news */
    takeNewProgram(news) {
        this.place.querySelector(".fault")?.remove();
        this.hasStopped = false;
        this.clock = Object.assign(new Clock(), { isInView: this.clock.isInView });
        this.showProgram();
        this.narrator &&= new Narrator(this.about, news);
        this.tell(false);
    }

    toggleInspector() {
        this.act((program) => {
            if (!this.about.isInspected && program.isRecordingFull()) return this.save();
            program.inspect(!this.about.isInspected);
            this.showProgram();
            if (this.about.isInspected) this.display.canvas.focus();
        });
    }

    /** Fits the place to a program that has changed, or has gained or lost its inspector. */
    showProgram() {
        this.about = this.game.program.about();
        this.display.setAbout(this.about);
        labelCanvas(this.display, this.about, this.stillLabel);
        this.place.classList.toggle("inspecting", this.about.isInspected);
        this.inspectButton.setAttribute("aria-pressed", String(this.about.isInspected));
        this.fit(true);
    }

    noteKeyboard() {
        if (this.hasKeyboard) return;
        this.hasKeyboard = true;
        this.fit();
    }

    /** Fitting changes the size of what is being observed, so it has to wait for the next frame. */
    fitSoon() {
        requestAnimationFrame(() => this.fit());
    }

    fit(isNewProgram = false) {
        const { display } = this;
        this.fullScreen.chooseLayout(display);
        const isBlank = display.fit(this.place.matches(":is(.full, .fitted):not(.scrolling)"));
        this.place.classList.toggle("touch", !this.hasKeyboard);
        this.place.classList.toggle("better-upright", this.about.upright !== undefined && !display.isLegible);
        const { takesInput, isInspected } = this.about;
        this.readout.setSeen(this.narrator !== null && takesInput && !isInspected && !display.isLegible);
        this.act((program) => {
            program.play(`device ${display.isUpright ? "upright" : "wide"} ${this.hasKeyboard ? "keyboard" : "touch"}`);
            if (isBlank || isNewProgram) program.resize(display.pixels.width, display.pixels.height);
            this.paint();
        });
    }

    /**
     * Presses a card or a button of the readout.
     * @param {Part} part
     */
    activate({ kind, key = "" }) {
        this.move((program) => {
            // A learner's Set may have no keys for its cards, but it can say where they are.
            const canPick = this.narrator && kind === "card" && program.locate(key);
            program.play(`${canPick ? "pick" : "key"} ${key}`);
        });
    }

    /**
     * Like `act`, for a click or a key: it starts the clock, and is told and saved at once.
     * @template T
     * @param {(program: Program) => T} action
     */
    move(action) {
        this.clock.start();
        return this.act((program) => {
            const result = action(program);
            // Tab, say, is no move: the program says that it had no use for it.
            if (result !== false) this.game.isBegun = true;
            this.tell(true);
            this.save();
            return result;
        });
    }

    /**
     * Like `act`, for letting go. It is saved at once, so that no game resumes with a key held.
     * @param {(program: Program) => void} action
     */
    release(action) {
        if (!this.about.takesInput) return;
        this.act((program) => {
            action(program);
            if (!this.game.saved.isChangedElsewhere) this.save();
        });
    }

    save() {
        if (this.game.save() || this.place.querySelector(".fault")) return;
        this.warn("This game has grown too long to keep. If you leave, it goes back to its last move that was kept. Reset starts afresh.");
    }

    /** @param {string} words */
    warn(words) {
        this.display.root.after(element("p", { class: "note fault", role: "alert" }, words));
    }

    /**
     * Lets the date and the time that has passed reach the program, then does `action` and repaints.
     * @template T
     * @param {(program: Program) => T} [action]
     */
    act(action) {
        return this.guard((program) => {
            program.tick(this.clock.lap());
            program.setDay(currentDay());
            this.frame ||= requestAnimationFrame(() => this.guard(() => this.paint()));
            return action?.(program);
        });
    }

    /**
     * Does `action`, unless the program has panicked. If it panics now, the page says why.
     * @template T
     * @param {(program: Program) => T} action
     */
    guard(action) {
        if (this.hasStopped) return undefined;
        try {
            return action(this.game.program);
        } catch (error) {
            if (!(error instanceof WebAssembly.RuntimeError)) throw error;
            this.hasStopped = true;
            this.game.forget();
            this.place.querySelector(".fault")?.remove();
            this.warn(`The program has stopped: ${this.game.program.explain(error)}`);
            cancelAnimationFrame(this.frame);
            this.frame = 0;
            return undefined;
        }
    }

    paint() {
        cancelAnimationFrame(this.frame);
        this.frame = 0;
        this.display.paint(this.game.program);
        const line = this.about.isInspected ? this.game.program.inspectedLine() : null;
        this.place.dispatchEvent(new CustomEvent("inspected", { detail: line, bubbles: true }));
        this.tell(false);

        const change = this.clock.isRunning ? this.game.program.nextChange() : Infinity;
        const rest = Math.min(change, timeUntilMidnight(), Player.LONGEST_REST);
        clearTimeout(this.alarm);
        if (this.about.takesInput) this.alarm = setTimeout(() => this.act(), rest);
    }

    /** @param {boolean} isMove */
    tell(isMove) {
        const { program } = this.game;
        const description = this.narrator ? program.describe() : "";
        setText(this.state, description);
        const speech = program.speech() ?? this.narrator?.speech(description, isMove);
        if (speech) this.readout.show(speech);
    }
}
