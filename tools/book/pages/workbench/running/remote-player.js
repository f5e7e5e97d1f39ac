import { Clock } from "../../player/clock.js";
import { Display } from "../../player/display.js";
import { element, setText } from "../../player/dom.js";
import { isShortcut, listenToPointer, listenToReleases } from "../../player/input.js";
import { Narrator } from "../../player/narrator.js";
import { keyList, labelCanvas } from "../../player/place.js";
import { Readout } from "../../player/readout.js";
import { Fault } from "./fault.js";
import { newPlay } from "./play.js";
import { Ended, RemoteProgram } from "./remote-program.js";

/** @import { About, Part } from "../../player/program.js" */
/** @import { Move, Play } from "./play.js" */

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} [onPrint]
 * @property {(fault: Fault) => void} [onFault]
 * @property {(description: string) => void} [onPaint]
 * @property {(play: Play) => void} [onMove] It has been added to the script.
 * @property {() => void} [onEscape] Esc was pressed, and the program had no use for it.
 */

/** Like the book's `Player`, and of the same parts, for a program that may loop, panic or mean harm. */
export class RemotePlayer {
    /**
     * @param {HTMLElement} place It needs a height of its own.
     * @param {Listeners} listeners
     */
    constructor(place, listeners = {}) {
        this.place = place;
        this.listeners = listeners;
        this.readout = new Readout((part) => this.activate(part));
        this.readout.setSeen(false);
        this.notice = element("p", { class: "notice" });
        this.keys = element("div");
        this.clock = new Clock();
        this.play = newPlay();
        /** @type {RemoteProgram | null} */
        this.program = null;
        /** @type {Display | null} */
        this.display = null;
        /** @type {Narrator | null} */
        this.narrator = null;
        /** @type {[number, number] | null} Where the mouse has moved to since the last picture. */
        this.pointer = null;
        this.painting = { isUnderWay: false, isOwed: false, followsMove: false };
        this.isPlaying = false;
        /** Whether all of the play could be given to the program. */
        this.isWhole = true;
        this.isInspected = false;
        /** @type {{ file: string, line: number } | null} The line that the inspector shows. */
        this.inspectedLine = null;
        this.alarm = 0;

        place.classList.add("play", "fitted", "remote");
        place.append(this.notice);
        place.addEventListener("keydown", (event) => this.press(event));
        listenToReleases(place, { keyUp: (code) => this.release("keyUp", code), releaseAll: () => this.release("releaseAll") });
        new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(place);
    }

    get canvas() {
        return this.display?.canvas ?? null;
    }

    /**
     * Starts a program in place of the last, whose picture stays until there is a new one.
     * @param {Uint8Array | ArrayBuffer} wasm
     * @param {Play} play
     * @returns {Promise<About | null | undefined>} Null if it has no picture, and undefined if it failed.
     */
    async run(wasm, play = newPlay()) {
        this.stop();
        this.play = play;
        const program = (this.program = new RemoteProgram((text) => this.listeners.onPrint?.(text)));
        const about = await this.guard(async () => {
            /** @type {About | null} */
            const about = await program.call("start", wasm, play.setup);
            if (about) await this.resume(program);
            else this.dress(null);
            this.say(about ? "" : "This program has no picture.");
            return about;
        });
        RemoteProgram.prepareNext();
        return about;
    }

    stop() {
        this.program?.end();
        this.isPlaying = false;
        clearTimeout(this.alarm);
    }

    /** @param {string} text What to show in place of the picture. */
    clear(text) {
        this.stop();
        this.dress(null);
        this.say(text);
    }

    /** @param {boolean} isInspected The inspector is drawn round the picture, and stays through an edit. */
    async inspect(isInspected) {
        const { program } = this;
        this.isInspected = isInspected;
        if (!this.isPlaying || !program) return;
        await this.guard(async () => {
            await program.call("inspect", isInspected);
            this.dress(await program.call("about"));
            this.fit(true);
        });
    }

    /** @param {string} text What to show over the picture, if anything. */
    say(text) {
        setText(this.notice, text);
    }

    /** @param {About | null} about */
    dress(about) {
        this.narrator = about && new Narrator(about);
        if (!about) {
            this.display = null;
            return this.place.replaceChildren(this.notice);
        }
        const display = (this.display ??= this.newDisplay(about));
        if (JSON.stringify(about) !== JSON.stringify(display.about)) display.setAbout(about);
        labelCanvas(display, about);
        this.keys.replaceChildren(about.takesInput ? keyList(about) : "");
    }

    /** @param {About} about */
    newDisplay(about) {
        const display = new Display(about);
        this.place.replaceChildren(display.root, this.notice, this.readout.root, this.keys);
        listenToPointer(display, {
            click: (x, y) => this.move("click", x, y),
            mouseUp: () => this.release("mouseUp"),
            hover: (x, y) => {
                this.pointer = [x, y];
                if (display.about.takesInput) this.repaint();
            },
        });
        return display;
    }

    /** @param {RemoteProgram} program One that has just started, and is now given the play so far. */
    async resume(program) {
        const { play } = this;
        /** @param {Error} error */
        const excuse = (error) => {
            if (program.ending) throw error;
            this.isWhole = false;
            this.listeners.onPrint?.(`Not all of the play could be repeated: ${error.message}\n`);
        };
        this.isWhole = true;
        await program.call("replay", play.script).catch(excuse);
        if (this.isInspected) await program.call("inspect", true);
        this.dress(await program.call("about"));
        await this.resize(program, true);
        this.clock = new Clock();
        if (play.fatal) {
            // If the move is fatal again, this is the picture that stays.
            await this.paint(program, false);
            await program.call(...play.fatal).catch(excuse);
            Object.assign(play, { script: await program.call("recording"), fatal: undefined });
            this.listeners.onMove?.(play);
        }
        this.isPlaying = true;
        await this.paint(program, false);
    }

    fit(isNew = false) {
        const { program } = this;
        if (!this.isPlaying || !program) return;
        this.guard(() => this.resize(program, isNew));
        this.repaint();
    }

    /**
     * @param {RemoteProgram} program
     * @param {boolean} isNew Whether it has yet to be told its size, even if that has not changed.
     */
    async resize(program, isNew) {
        const { display } = this;
        if (!display || !(display.fit(true) || isNew) || display.pixels.width === 0) return;
        await Promise.all([
            program.call("play", `device ${display.isUpright ? "upright" : "wide"} keyboard`),
            program.call("resize", display.pixels.width, display.pixels.height),
        ]);
    }

    /** @param {Move} move A click or a key press. */
    move(...move) {
        return this.send(move, true);
    }

    /** @param {Move} move The letting go of one. */
    release(...move) {
        return this.send(move, false);
    }

    /**
     * Makes a move, and remembers it for the next edit.
     * @param {Move} move
     * @param {boolean} isPress
     */
    async send(move, isPress) {
        const { program, play } = this;
        if (!this.isPlaying || !program || !this.display?.about.takesInput) return undefined;
        if (isPress) this.clock.start();
        const { pointer } = this;
        this.pointer = null;
        if (pointer) this.guard(() => program.call("hover", ...pointer));
        const calls = [["tick", this.clock.lap()], move, ["recording"]].map((call) => {
            return this.guard(() => program.call(.../** @type {Move} */ (call)));
        });
        this.repaint(isPress);
        const [, result, script] = await Promise.all(calls);
        if (script === undefined) play.fatal ??= move;
        else {
            play.script = script;
            this.listeners.onMove?.(play);
        }
        return result;
    }

    /** @param {KeyboardEvent} event */
    async press(event) {
        const { key, code, shiftKey, repeat } = event;
        const pressesHtml = event.target !== this.canvas && (key === "Enter" || key === " ");
        // The program's answer would come too late to leave a key to the browser, so we decide here.
        if (isShortcut(event) || pressesHtml || /^(Tab|Shift|F\d+)$/.test(key)) return;
        event.preventDefault();
        if (key !== "Escape") await this.move("press", { key, code, shiftKey, repeat });
        else if (!(await this.move("escape"))) this.listeners.onEscape?.();
    }

    /** @param {Part} part A card or a button of the readout. */
    async activate({ kind, key = "" }) {
        const canPick = kind === "card" && (await this.guard(async () => this.program?.call("locate", key)));
        await this.move("play", `${canPick ? "pick" : "key"} ${key}`);
    }

    /** However often it is asked, only one picture is being drawn at a time. */
    async repaint(followsMove = false) {
        const { painting } = this;
        painting.isOwed = true;
        painting.followsMove ||= followsMove;
        if (painting.isUnderWay) return;
        painting.isUnderWay = true;
        while (painting.isOwed && this.isPlaying && this.program) {
            const [program, { followsMove }] = [this.program, painting];
            painting.isOwed = painting.followsMove = false;
            await this.guard(() => this.paint(program, followsMove));
        }
        painting.isUnderWay = false;
    }

    /**
     * @param {RemoteProgram} program
     * @param {boolean} followsMove
     */
    async paint(program, followsMove) {
        const { display, pointer } = this;
        this.pointer = null;
        const [, , { picture, nextChange }, { description, speech }, line] = await Promise.all([
            this.clock.isRunning && program.call("tick", this.clock.lap()),
            pointer && program.call("hover", ...pointer),
            program.call("frame", display?.pixels),
            program.call("words"),
            this.isInspected ? program.call("inspectedLine") : null,
        ]);
        this.inspectedLine = line;
        if (picture) display?.paint({ picture: () => picture });
        this.readout.show(speech ?? this.narrator?.speech(description, followsMove));
        this.listeners.onPaint?.(description);

        clearTimeout(this.alarm);
        if (this.clock.isRunning && nextChange < Infinity) {
            this.alarm = setTimeout(() => requestAnimationFrame(() => this.repaint()), Math.min(nextChange, 60_000));
        }
    }

    /**
     * Does `action`. If the program goes wrong in it, that is the end of the program.
     * @template T
     * @param {() => Promise<T>} action
     */
    async guard(action) {
        try {
            return await action();
        } catch (error) {
            if (error instanceof Ended) return undefined;
            const fault = error instanceof Fault ? error : Fault.stoppedBy(/** @type {Error} */ (error));
            this.stop();
            this.say(fault.message);
            this.listeners.onFault?.(fault);
            return undefined;
        }
    }
}
