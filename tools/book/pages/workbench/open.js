// The way in: the workbench's server gives this as served.js. It makes room before the page is first
// drawn, so that the text does not move under the reader. A module would run too late for that, so this
// is a plain script. The rest are modules, from main.js down.
"use strict";

(async () => {
    if (/\/(print|lesson(-pixel)?\d[\w-]*)\.html$/.test(location.pathname) || window !== top) return;
    const folder = new URL("workbench/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
    // In a room, the address says whose answers to the questions these are, even if the server is out of reach.
    const reader = /^\/students\/([^/]+)\//.exec(location.pathname)?.[1];
    if (reader) document.documentElement.dataset.reader = reader;
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    parsed.then(() => import(new URL("chapter/answers.js", folder).href));
    // The page has not yet set its viewport, so a phone still claims to be wide. Its screen tells the truth.
    const isPhone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < 600;
    if (isPhone || matchMedia("(max-width: 600px)").matches) return;

    const { classList, style } = document.documentElement;
    // In a narrow window it covers the chapter, so there it waits to be asked for.
    let isOpen = matchMedia("(min-width: 1000px)").matches;
    try {
        const layout = JSON.parse(localStorage.getItem("set-by-step workbench layout") ?? "{}");
        if (layout.width) style.setProperty("--workbench-width", layout.width);
        isOpen &&= layout.isOpen !== false;
        // The table of contents would leave the chapter no room.
        if (isOpen) localStorage.setItem("mdbook-sidebar", "hidden");
    } catch {
        // Storage is refused or damaged, and the first layout will do.
    }
    classList.toggle("workbench-open", isOpen);

    /** @param {HTMLElement} node */
    const load = (node) => new Promise((done) => document.head.appendChild(node).addEventListener("load", done));
    const sheets = ["frame", "controls", "editor", "panels", "history", "player", "chapter"].map((name) => {
        const href = new URL(`styles/${name}.css`, folder);
        return Object.assign(document.createElement("link"), { rel: "stylesheet", blocking: "render", href });
    });
    const scripts = ["ace.js", "mode-rust.js"].map((name) => {
        return Object.assign(document.createElement("script"), { async: false, src: new URL(name, folder) });
    });
    await Promise.all([parsed, ...[...sheets, ...scripts].map(load)]);
    await import(new URL("main.js", folder).href);
})();
