// Runs the course's programs in the book's pages. Its other half is src/stage/web.rs.
//
// A page asks for a program with <div class="play" data-program="iter9" data-seed="1">, around
// a picture that stays if the program cannot be loaded. Only the playable site has this script.
"use strict";

/** A program compiled to WebAssembly, with its exports wrapped in JavaScript's own types. */
class Program {
    static async start(name, seed, flags) {
        const response = await fetch(`${path_to_root}programs/${name}.wasm`);
        if (!response.ok) throw new Error(`${name}.wasm is missing`);
        const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
        const program = new Program(instance.exports);
        instance.exports.main(0, 0);
        program.post(flags.join("\n"));
        const day = Math.floor(Date.now() / (24 * 60 * 60 * 1000));
        const complaint = program.collect(instance.exports.stage_start(seed, day));
        if (complaint) throw new Error(complaint);
        return program;
    }

    constructor(wasm) {
        this.wasm = wasm;
    }

    // Any call may move the program's memory, so a view of it is made afresh each time.
    bytes(address, length) {
        return new Uint8ClampedArray(this.wasm.memory.buffer, address >>> 0, length);
    }

    post(text) {
        const utf8 = new TextEncoder().encode(text);
        this.bytes(this.wasm.stage_mailbox(utf8.length), utf8.length).set(utf8);
    }

    collect(length) {
        return new TextDecoder().decode(this.bytes(this.wasm.stage_mailbox(length), length));
    }

    /** Presses a key, named as in a script. Gives whether there is such a key. */
    press(name) {
        this.post(name);
        return this.wasm.stage_key() !== 0;
    }

    picture(width, height) {
        return new ImageData(this.bytes(this.wasm.stage_draw(), 4 * width * height), width);
    }

    describe() {
        return this.collect(this.wasm.stage_describe());
    }
}

/** Shows a program on a canvas, and passes it the reader's input and the time. */
class Player {
    constructor(program, canvas, state) {
        Object.assign(this, { program, canvas, state, wasm: program.wasm });
        this.clock = Math.floor(performance.now());

        const [width, height] = [this.wasm.stage_width(), this.wasm.stage_height()];
        this.shape = height / width;
        canvas.style.width = `${width}px`;
        canvas.style.aspectRatio = `${width} / ${height}`;
        new ResizeObserver(() => this.fit()).observe(canvas);
        // Zooming changes the size of a pixel, and not always that of the canvas.
        window.addEventListener("resize", () => this.fit());

        this.listenToPointer();
        canvas.addEventListener("keydown", (event) => this.keyDown(event));
    }

    /** Gives the canvas one pixel for each of the screen's. */
    fit() {
        const width = Math.round(this.canvas.getBoundingClientRect().width * devicePixelRatio);
        if (width === 0 || width === this.width) return;
        [this.width, this.height] = [width, Math.ceil(width * this.shape - 0.001)];
        [this.canvas.width, this.canvas.height] = [this.width, this.height];
        this.wasm.stage_resize(this.width, this.height);
        this.paint();
    }

    listenToPointer() {
        const pixel = (event) => {
            const box = this.canvas.getBoundingClientRect();
            const x = ((event.clientX - box.left) * this.width) / box.width;
            return [x, ((event.clientY - box.top) * this.height) / box.height];
        };
        // A finger makes a mousedown only when it taps, so scrolling past a game picks no card.
        this.canvas.addEventListener("mousedown", (event) => {
            if (event.button === 0) this.act(() => this.wasm.stage_click(...pixel(event)));
        });
        this.canvas.addEventListener("pointermove", (event) => {
            if (event.pointerType !== "touch") this.act(() => this.wasm.stage_hover(...pixel(event)));
        });
        this.canvas.addEventListener("pointerleave", () => {
            this.act(() => this.wasm.stage_hover(-1, -1));
        });
    }

    keyDown(event) {
        // Tab and the browser's shortcuts stay the browser's. AltGr only types characters.
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
        if (isShortcut && !event.getModifierState("AltGraph")) return;
        if (event.key === "Escape") return this.canvas.blur();
        if (this.act(() => this.program.press(event.key.replace("Arrow", "")))) {
            // mdBook turns the page on an arrow, and opens its search on an s.
            event.preventDefault();
            event.stopPropagation();
        }
    }

    /** Lets the time that has passed reach the program, then does `action` and repaints. */
    act(action) {
        const now = Math.floor(performance.now());
        this.wasm.stage_tick(now - this.clock);
        this.clock = now;
        this.frame ??= requestAnimationFrame(() => this.paint());
        return action?.();
    }

    paint() {
        this.frame = null;
        const picture = this.program.picture(this.width, this.height);
        this.canvas.getContext("2d").putImageData(picture, 0, 0);
        this.tell(this.program.describe().trimEnd().split("\n"));

        clearTimeout(this.alarm);
        const wait = this.wasm.stage_next_change();
        if (wait >= 0) this.alarm = setTimeout(() => this.act(), wait);
    }

    /** Rewrites only the lines that have changed, so that a screen reader says only those. */
    tell(lines) {
        const rows = this.state.children;
        while (rows.length > lines.length) this.state.lastChild.remove();
        lines.forEach((line, i) => {
            const row = rows[i] ?? this.state.appendChild(element("div"));
            // A clock would talk over everything else.
            row.ariaLive = line.startsWith("time:") ? "off" : "polite";
            if (row.textContent !== line) row.textContent = line;
        });
    }
}

function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/** The seed in the page's address, or else the page's own, or else a fresh one. */
function chooseSeed(place) {
    const asked = new URLSearchParams(location.search).get("seed");
    const seed = asked ?? place.dataset.seed ?? `${Math.floor(Math.random() * 1e6)}`;
    if (!/^\d{1,20}$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
        throw new Error("the seed in the address has to be a whole number below 2⁶⁴");
    }
    return BigInt(seed);
}

async function play(place) {
    const flags = place.dataset.flags?.split(";") ?? [];
    const program = await Program.start(place.dataset.program, chooseSeed(place), flags);

    const ariaLabel = place.querySelector("img").alt;
    const takesInput = program.wasm.stage_takes_input() !== 0;
    const canvas = element("canvas", { ariaLabel, role: takesInput ? "application" : "img" });
    if (takesInput) canvas.tabIndex = 0;
    const note = takesInput
        ? "Click or tap to play. The keys work while the game has a frame; Esc gives them back."
        : "Drawn just now, by this step's own code.";
    const state = element("div", { className: "state" });
    place.replaceChildren(
        canvas,
        element("p", { className: "note" }, note),
        element("details", {}, element("summary", {}, "The state, as text"), state),
    );
    new Player(program, canvas, state).fit();
}

for (const place of document.querySelectorAll(".play")) {
    play(place).catch((error) => {
        const note = `This is only a picture. The program did not start: ${error.message}`;
        place.append(element("p", { className: "note" }, note));
    });
}
