import { currentDay } from "./clock.js";
import { readDescription } from "./narrator.js";
import { Program } from "./program.js";
import { SavedGame } from "./saved-game.js";

/** @import { Setup } from "./program.js" */
/** @import { Stored } from "./saved-game.js" */

/** The program that one place in a page asks for: resumed if it was begun, or else dealt. */
export class Game {
    /** A player keeps these even if their game is lost. Each is a flag, and a line of the state. */
    static SETTINGS = ["theme", "family", "marks"];

    /**
     * @param {HTMLElement} place
     * @param {string} source The address of the compiled program.
     * @param {number} position Which of the page's places this is.
     */
    static async load(place, source, position) {
        const { program: name, seed, flags } = place.dataset;
        const asked = new URLSearchParams(location.search).get("seed") ?? seed;
        if (asked !== undefined && (!/^\d{1,20}$/.test(asked) || BigInt(asked) >= 2n ** 64n)) {
            throw new Error("the seed in the address has to be a whole number below 2⁶⁴");
        }
        const response = await fetch(source);
        if (!response.ok) throw new Error(`${name}.wasm is missing`);
        const module = await WebAssembly.compile(await response.arrayBuffer());

        const setup = Game.setup(place, asked);
        const game = new Game(place, module, asked, await Program.start(module, setup, name));
        // Format 1 knew a game by its position, and other places may have come before it since.
        for (const was of [position, 0]) {
            game.saved.takeOver([location.pathname, was, name, asked, flags].join(" "), setup.flags);
        }
        if (!(await game.resume())) await game.keepSettings();
        return game;
    }

    /**
     * @param {HTMLElement} place
     * @param {string | undefined} asked
     * @returns {Setup}
     */
    static setup(place, asked) {
        const seed = asked ?? String(Math.floor(Math.random() * 1e6));
        return { seed, day: currentDay(), flags: place.dataset.flags?.split(";") ?? [] };
    }

    /**
     * @param {HTMLElement} place
     * @param {WebAssembly.Module} module
     * @param {string | undefined} asked The seed that the address or the place asks for.
     * @param {Program} program
     */
    constructor(place, module, asked, program) {
        this.place = place;
        this.module = module;
        this.asked = asked;
        this.program = program;
        /** Whether a move has been made. Until then there is nothing to keep. */
        this.isBegun = false;
        try {
            this.firstDeal = this.deal;
        } catch (error) {
            throw new Error(program.explain(error), { cause: error });
        }
        this.saved = this.findSaved();
    }

    /** @param {Setup} setup */
    start(setup) {
        return Program.start(this.module, setup, this.place.dataset.program);
    }

    /** The seed of the deal that is showing, if the program says. */
    get deal() {
        return readDescription(this.program.describe()).get("seed");
    }

    findSaved() {
        const { program, flags } = this.place.dataset;
        const name = [location.pathname.replace(/\/index\.html$/, "/"), program, this.asked, flags].join(" ");
        // A lesson starts afresh for each class, and a figure for each reading.
        return new SavedGame(name, this.place.closest(".plan") !== null || program === "figures");
    }

    /** Takes up the stored game. Gives whether there was one that could be played again. */
    async resume() {
        const stored = this.saved.read();
        const program = stored && (await this.replay(stored).catch(() => null));
        if (program) {
            [this.program, this.isBegun] = [program, true];
            this.keepAddressTrue();
        }
        return program !== null;
    }

    /** Takes up what another tab has stored, or starts afresh if it has reset. Gives whether it did either. */
    async follow() {
        // Until the new game is here, the old one must not be saved over it.
        this.isBegun = false;
        if (await this.resume()) return true;
        if (this.saved.known !== null) return false;
        const program = await this.start(Game.setup(this.place, this.asked));
        if (this.isBegun) return false;
        this.program = program;
        return true;
    }

    /** @param {Stored} stored */
    async replay({ seed, day, flags, today, script, state }) {
        const program = await this.start({ seed, day, flags });
        program.replay(script);
        program.today = today;
        // A script that is damaged or cut short leads somewhere else. A later release may only have
        // added lines, or put its message in other words.
        const now = readDescription(program.describe());
        const isSame = [...readDescription(state)].every(([name, was]) => name === "message" || now.get(name) === was);
        return isSame ? program : null;
    }

    async keepSettings() {
        const state = readDescription(String(this.saved.read()?.state));
        const { setup } = this.program;
        const known = this.program.about().flags.filter(({ name }) => Game.SETTINGS.includes(name));
        const chosen = known.filter(({ name }) => (state.get(name) ?? "off") !== "off");
        if (chosen.length === 0) return;
        const flags = [...setup.flags, ...chosen.map(({ name }) => `${name}=${state.get(name)}`)];
        this.program = await this.start({ ...setup, flags }).catch(() => this.program);
    }

    /** @returns {Stored} */
    get stored() {
        const { program } = this;
        return { ...program.setup, today: program.today, script: program.recording(), state: program.describe() };
    }

    /** Gives false if the game has outgrown its recording. What was saved before then stays. */
    save() {
        if (!this.isBegun) return true;
        const { stored } = this;
        if (this.program.isRecordingFull()) return false;
        this.keepAddressTrue();
        this.saved.write(stored);
        return true;
    }

    /** `?seed=` names one deal. When play goes on to another, the address loses it. */
    keepAddressTrue() {
        const address = new URL(location.href);
        if (!address.searchParams.has("seed") || this.deal === this.firstDeal) return;
        // What is stored for that address has to be of its deal.
        if (readDescription(String(this.saved.read()?.state)).get("seed") !== this.firstDeal) this.saved.forget();
        address.searchParams.delete("seed");
        history.replaceState(history.state, "", address);
        this.asked = this.place.dataset.seed;
        this.saved = this.findSaved();
        this.saved.takeIn(this.stored);
    }

    forget() {
        this.isBegun = false;
        this.saved.forget();
    }

    async reset() {
        this.program = await this.start(Game.setup(this.place, this.asked));
        this.forget();
    }
}
