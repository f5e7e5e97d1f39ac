// One student's code, and their program. That runs in a worker, as it does in their own page.

import { element, setText } from "../player/dom.js";
import { RemotePlayer } from "../workbench/running/remote-player.js";
import { ask, byId, reporting, request } from "./common.js";

/** How much of what a program prints is kept. */
const MOST_PRINTED = 20_000;

document.body.append(element("dialog", { id: "student", "aria-labelledby": "student-name" },
    element("div", { class: "controls" },
        element("h2", { id: "student-name" }),
        element("label", {}, "File ", element("select", { id: "file" })),
        element("button", { id: "play" }, "Refresh and play"),
        element("button", { id: "close" }, "Close")),
    element("pre", { id: "code", tabindex: "0", role: "region", "aria-label": "Their code" }),
    element("div", { id: "game" }),
    element("pre", { id: "printed", tabindex: "0", role: "region", "aria-label": "What it prints" }),
));
const dialog = /** @type {HTMLDialogElement} */ (byId("student"));
const chooser = /** @type {HTMLSelectElement} */ (byId("file"));
const printed = byId("printed");
const player = new RemotePlayer(byId("game"), { onPrint: print, onFault: ({ message }) => print(`${message}\n`) });

let student = "";
/** @type {Routes.Code["files"]} */
let files = [];
/** Counts the requests to play, so that a slow answer never shows under another's name. */
let plays = 0;

/** @param {Routes.Student} chosen */
export function openStudent({ id, name, file }) {
    student = id;
    setText(byId("student-name"), name);
    reporting(async () => {
        await readCode(file ?? "");
        dialog.showModal();
        await play();
    })();
}

/** @param {string} wanted */
async function readCode(wanted) {
    ({ files } = await ask(`code?student=${student}`));
    chooser.replaceChildren(...files.map(({ path }) => element("option", {}, path)));
    chooser.value = files.some(({ path }) => path === wanted) ? wanted : "src/main.rs";
    showCode();
}

function showCode() {
    const lines = files.find(({ path }) => path === chooser.value)?.text.split("\n") ?? [];
    // A file of nothing but line ends must not fill the page.
    byId("code").replaceChildren(...lines.slice(0, 5000).map((line) => element("span", {}, `${line}\n`)));
}

/** The root of the program that the chosen file is part of. */
function chosenProgram() {
    const path = chooser.value;
    const library = /^(pixels|scratch\/pixel[^/]+)\//.exec(path);
    if (library) return `${library[0]}src/lib.rs`;
    return /^(exercises|examples)\//.test(path) ? path : `${/^scratch\/[^/]+\//.exec(path)?.[0] ?? ""}src/main.rs`;
}

async function play() {
    const mine = ++plays;
    player.stop();
    player.dress(null);
    player.say("Building…");
    setText(printed, "");
    try {
        const bytes = new Uint8Array(await (await request("build", { student, file: chosenProgram() })).arrayBuffer());
        if (mine !== plays) return;
        const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
        if (start < bytes.length) return void (await player.run(bytes.subarray(start)));
        /** @type {Routes.Problems} */
        const { problems } = JSON.parse(new TextDecoder().decode(bytes));
        player.say("It does not compile.");
        print(problems[0].rendered);
    } catch (error) {
        if (mine === plays) player.say(/** @type {Error} */ (error).message);
    }
}

/** @param {string} text */
function print(text) {
    setText(printed, (printed.textContent + text).slice(-MOST_PRINTED));
}

chooser.addEventListener("change", showCode);
byId("play").addEventListener("click", reporting(() => readCode(chooser.value).then(play)));
byId("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
    plays++;
    player.stop();
});
