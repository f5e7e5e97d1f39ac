// Plays a student's program. It runs in a worker, as it does in their own page.

import { element, setText } from "../player/dom.js";
import { parseBuild } from "../workbench/requests.js";
import { RemotePlayer } from "../workbench/running/remote-player.js";
import { request } from "./common.js";

/** How much of what a program prints is kept. */
const MOST_PRINTED = 20_000;

/** @param {string} path Gives the root of the program that this file is part of. */
export function programOf(path) {
    const library = /^(pixels|scratch\/pixel[^/]+)\//.exec(path);
    if (library) return `${library[0]}src/lib.rs`;
    return /^(exercises|examples)\//.test(path) ? path : `${/^scratch\/[^/]+\//.exec(path)?.[0] ?? ""}src/main.rs`;
}

export class Playing {
    /** @param {string} student */
    constructor(student) {
        this.student = student;
        this.game = element("div", { id: "game" });
        this.printed = element("pre", { id: "printed", tabindex: "0", role: "region", "aria-label": "What it prints" });
        this.player = new RemotePlayer(this.game, {
            onPrint: (text) => this.print(text),
            onFault: ({ message }) => this.print(`${message}\n`),
        });
        /** Counts the stops, so that a slow build does not start after one. */
        this.stops = 0;
    }

    stop() {
        this.stops++;
        this.player.stop();
    }

    /** @param {string} file */
    async play(file) {
        this.stop();
        const { player, student, stops } = this;
        player.dress(null);
        player.say("Building…");
        setText(this.printed, "");
        try {
            const { problems, wasm } = parseBuild(await request("build", { student, file }));
            if (stops !== this.stops) return;
            if (wasm) return void (await player.run(wasm));
            player.say("It does not compile.");
            this.print(problems[0].rendered);
        } catch (error) {
            if (stops === this.stops) player.say(/** @type {Error} */ (error).message);
        }
    }

    /** @param {string} text */
    print(text) {
        setText(this.printed, (this.printed.textContent + text).slice(-MOST_PRINTED));
    }
}
