// The player runs the course's programs in web pages. Its other half is src/stage/web.rs.
//
// This is the way in. It starts every program that the page asks for, with
//
//     <div class="play" data-program="iter9" data-seed="1" data-flags="mode=puzzle;marks=">
//
// around a picture that stays if the program cannot be loaded. With no seed, each visit gets a new
// deal. data-source is the address of the file that holds the program, and a page may add data-alone
// if it has nothing else: it then takes the program's title, and the keys work at once. A place with
// the class "fitted" has given its .display a height, and the picture grows to fill that.
// The event "restart", sent to a place, starts its program afresh. With each picture, a place sends
// "inspected", whose detail is the file and line that its inspector has been asked about, or null.

import { element } from "./dom.js";
import { Game } from "./game.js";
import { keepingReadersPlace } from "./place.js";
import { Player } from "./player.js";

/**
 * The player in each place, for the browser tests and the console.
 * @type {Map<Element, Player>}
 */
const players = new Map();
Object.assign(window, { players });

/**
 * @param {HTMLElement} place
 * @param {number} position
 */
async function startPlayer(place, position) {
    const source = place.dataset.source ?? "";
    const loading = element("p", { class: "loading", role: "status" }, "Loading the program…");
    place.append(loading);
    const game = await Game.load(place, source, position).finally(() => loading.remove());
    const player = keepingReadersPlace(place, () => new Player(place, game));
    players.set(place, player);
    if (place.dataset.alone !== undefined) {
        document.title = player.about.title;
        document.querySelector("h1")?.replaceChildren(player.about.title);
        player.display.canvas.focus({ preventScroll: true });
    } else if (player.about.takesInput) {
        if (position === 0) addSkipLink(player.display.canvas);
        if (expectsKeys(player)) player.display.canvas.focus({ preventScroll: true });
    }
}

/**
 * Whether the reader has come back to play on. One who opens a chapter again has come to read.
 * @param {Player} player
 */
function expectsKeys({ game, narrator, display }) {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isPlaying = game.isBegun && (narrator === null || visit?.type !== "navigate");
    return isPlaying && display.isInView && document.activeElement === document.body;
}

/**
 * The first stop of Tab, since the whole table of contents comes before the game.
 * @param {HTMLCanvasElement} canvas
 */
function addSkipLink(canvas) {
    const link = element("a", { class: "skip-to-game", href: "#" }, "Skip to the game");
    link.addEventListener("click", (event) => {
        event.preventDefault();
        canvas.focus();
    });
    document.body.prepend(link);
}

addEventListener("DOMContentLoaded", () => {
    document.querySelectorAll(".play").forEach((place, position) => {
        startPlayer(/** @type {HTMLElement} */ (place), position).catch((error) => {
            const still = place.querySelector("img") ? "This is only a picture. " : "";
            place.append(element("p", { class: "note" }, `${still}The program did not start: ${error.message}`));
        });
    });
});
