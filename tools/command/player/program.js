/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ key: string, action: string }} Control
 * @typedef {{ seed: string, day: number, flags: string[] }} Setup
 *
 * @typedef {object} About What changes only with the inspector.
 * @property {string} title
 * @property {boolean} takesInput
 * @property {boolean} isInspected
 * @property {boolean} hasInspector
 * @property {Size} wide
 * @property {Size} [upright]
 * @property {Control[]} keys
 * @property {Control[]} buttons
 * @property {{ name: string, takes: string, help: string }[]} flags Each takes "nothing", a "value" or a "file".
 *
 * @typedef {object} Part One thing that a screen reader can stop at.
 * @property {"card" | "button" | "fact" | "spoiler"} kind
 * @property {string} words
 * @property {string} [key] The key that selects a card, or presses a button.
 * @property {boolean} [isSelected]
 * @property {number[]} [rect] Where a button is drawn: x, y, width and height.
 *
 * @typedef {{ news: string, parts: Part[] }} Speech
 */

/**
 * A program compiled to WebAssembly, with its exports wrapped in JavaScript's own types.
 *
 * The workbench runs it in a worker, so it uses no DOM, and takes and gives only plain data. A shared
 * game may be built on an older library, which lacks the exports that are called with `?.`.
 */
export class Program {
    /**
     * @param {WebAssembly.Module} module
     * @param {Setup} setup
     * @param {string} [name] Which program to start, if the module holds several.
     */
    static async start(module, setup, name) {
        const program = new Program(await WebAssembly.instantiate(module), setup);
        program.begin(name);
        return program;
    }

    /**
     * @param {WebAssembly.Instance} instance
     * @param {Setup} setup
     */
    constructor({ exports }, setup) {
        this.wasm = /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */ (exports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.setup = setup;
        this.today = setup.day;
        /** @type {string | null} The text that a flag has asked for instead of play. */
        this.report = null;
        /** @type {string[]} The code of each key that has been pressed. The program knows it by its index. */
        this.keyCodes = [];
    }

    /**
     * Runs `main`, and starts the program with its setup.
     * @param {string} [name]
     */
    begin(name) {
        const { wasm, setup } = this;
        try {
            (wasm[`main_${name}`] ?? wasm.main)(0, 0);
            if (!wasm.stage_start) throw new Error("main has not run.");
            this.post(setup.flags.join("\0"));
            this.throwIfAny(wasm.stage_start(BigInt(setup.seed), setup.day));
            this.report = this.collect(wasm.stage_report?.() ?? 0) || null;
        } catch (error) {
            throw new Error(this.explain(error), { cause: error });
        }
    }

    /**
     * Any call may move the program's memory, so a view of it is made afresh each time.
     * @param {number} address
     * @param {number} length
     */
    bytes(address, length) {
        return new Uint8ClampedArray(this.memory.buffer, address >>> 0, length);
    }

    /** @param {string} text */
    post(text) {
        const utf8 = new TextEncoder().encode(text);
        this.bytes(this.wasm.stage_mailbox(utf8.length), utf8.length).set(utf8);
    }

    /** @param {number} length */
    collect(length) {
        return new TextDecoder().decode(this.bytes(this.wasm.stage_mailbox(length), length));
    }

    /** @param {number} length */
    collectRows(length) {
        const lines = this.collect(length).split("\n").slice(0, -1);
        return lines.map((line) => line.split("\t"));
    }

    /** @param {number} length The length of an error in the mailbox, or 0. */
    throwIfAny(length) {
        if (length > 0) throw new Error(this.collect(length));
    }

    /**
     * A browser says only "unreachable" of a panic, so we ask the program what it was.
     * @param {unknown} error
     */
    explain(error) {
        const panic = error instanceof WebAssembly.RuntimeError && this.wasm.stage_panic && this.collect(this.wasm.stage_panic());
        return panic || /** @type {Error} */ (error).message;
    }

    /** @returns {About} */
    about() {
        const rows = this.collectRows(this.wasm.stage_about());
        const all = (/** @type {string} */ kind) => rows.filter((row) => row[0] === kind);
        const size = (/** @type {string[]} */ [, width, height]) => ({ width: +width, height: +height });
        const control = (/** @type {string[]} */ [, key, action]) => ({ key, action });
        return {
            title: all("title")[0][1],
            takesInput: all("takes input").length > 0,
            isInspected: all("inspected").length > 0,
            hasInspector: "stage_inspect" in this.wasm,
            wide: all("wide").map(size)[0],
            upright: all("upright").map(size)[0],
            keys: all("key").map(control),
            buttons: all("button").map(control),
            flags: all("flag").map(([, name, takes, help]) => ({ name, takes, help })),
        };
    }

    /** @param {string} script */
    play(script) {
        this.post(script);
        this.throwIfAny(this.wasm.stage_play());
    }

    /** @param {string} recording It may be of an earlier release. */
    replay(recording) {
        this.post(recording);
        this.throwIfAny((this.wasm.stage_replay ?? this.wasm.stage_play)());
    }

    /**
     * Opens or closes the inspector, which is drawn round the picture and takes the input.
     * @param {boolean} isWanted
     */
    inspect(isWanted) {
        this.throwIfAny(this.wasm.stage_inspect(Number(isWanted)));
    }

    /** Where the call that the inspector is showing was made. */
    inspectedLine() {
        const place = /^(.*):(\d+)$/.exec(this.collect(this.wasm.stage_inspected_line()));
        return place && { file: place[1], line: Number(place[2]) };
    }

    /** @param {number} day */
    setDay(day) {
        if (day !== this.today) this.play(`day ${day}`);
        this.today = day;
    }

    /** @param {number} milliseconds */
    tick(milliseconds) {
        this.wasm.stage_tick(milliseconds);
    }

    /** The milliseconds until the picture changes by itself. */
    nextChange() {
        const time = this.wasm.stage_next_change();
        return time < 0 ? Infinity : time;
    }

    /**
     * @param {number} width In pixels.
     * @param {number} height
     */
    resize(width, height) {
        this.wasm.stage_resize(width, height);
    }

    /**
     * @param {number} x In pixels.
     * @param {number} y
     */
    click(x, y) {
        this.wasm.stage_click(x, y);
    }

    /**
     * @param {number} x In pixels.
     * @param {number} y
     */
    hover(x, y) {
        this.wasm.stage_hover(x, y);
    }

    mouseUp() {
        this.wasm.stage_mouse_up?.();
    }

    /** @param {string} code */
    keyUp(code) {
        this.wasm.stage_key_up?.(this.keyCodes.indexOf(code));
    }

    /** Lets go of every key that is held, and of the mouse button. */
    releaseAll() {
        this.wasm.stage_release_all?.();
    }

    /** Offers Esc to the program, and gives whether it was used. */
    escape() {
        return this.wasm.stage_escape() !== 0;
    }

    /**
     * Passes on a key of the keyboard's. Gives whether programs know such a key.
     * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "repeat">} event
     */
    press({ key, code, shiftKey, repeat }) {
        const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase().charCodeAt(0) ?? 0;
        this.post(key.replace("Arrow", ""));
        if (!this.keyCodes.includes(code)) this.keyCodes.push(code);
        return this.wasm.stage_key(place, Number(shiftKey), Number(repeat), this.keyCodes.indexOf(code)) !== 0;
    }

    /**
     * The middle of the card with this name, if the program can say.
     * @param {string} name
     */
    locate(name) {
        this.post(name);
        const middle = this.collect(this.wasm.stage_locate());
        return middle ? middle.split(" ").map(Number) : null;
    }

    /** @param {Size} pixels */
    picture({ width, height }) {
        return new ImageData(this.bytes(this.wasm.stage_draw(), 4 * width * height), width);
    }

    describe() {
        return this.collect(this.wasm.stage_describe());
    }

    recording() {
        return this.collect(this.wasm.stage_recording());
    }

    isRecordingFull() {
        return Boolean(this.wasm.stage_is_recording_full?.());
    }

    /** @returns {Speech | null} */
    speech() {
        const [news, ...rows] = this.collectRows(this.wasm.stage_speech());
        if (!news) return null;
        const parts = rows.map(([kind, words, key, more]) => ({
            kind: /** @type {Part["kind"]} */ (kind),
            words,
            key,
            isSelected: kind === "card" && more !== "",
            rect: kind === "button" && more ? more.split(" ").map(Number) : undefined,
        }));
        return { news: news[1], parts };
    }
}
