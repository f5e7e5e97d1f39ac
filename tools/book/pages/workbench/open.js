// The way in: the workbench's server gives this as served.js. It makes room before the page is first
// drawn, so that the text does not move under the reader. A module would run too late for that, so this
// is a plain script. The rest are modules, from main.js down.
"use strict";

(async () => {
    if (window !== top) return;
    const folder = new URL("workbench/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    /** @param {HTMLElement} node */
    const load = (node) => new Promise((done) => document.head.appendChild(node).addEventListener("load", done));
    /** @param {string} name */
    const loadSheet = (name) => {
        const href = new URL(`styles/${name}.css`, folder);
        return load(Object.assign(document.createElement("link"), { rel: "stylesheet", blocking: "render", href }));
    };
    // Any page of a room may have a dialog, with or without the workbench.
    const loadCommonSheets = () => ["frame", "controls"].map(loadSheet);

    const [, role, id] = /^\/(students|teacher)\/(\w+)\//.exec(folder.pathname) ?? [];
    const roomsSheets = role ? [...loadCommonSheets(), loadSheet("room")] : null;
    if (roomsSheets) Promise.all([parsed, ...roomsSheets]).then(() => import(new URL("room/start.js", folder).href));
    // The address says whose answers to the questions these are, even if the server is out of reach.
    if (role === "students") document.documentElement.dataset.reader = id;
    const isTeachersBook = role === "teacher" && !folder.pathname.includes("/students/");
    if (isTeachersBook || /\/(print|lesson(-pixel)?\d[\w-]*)\.html$/.test(location.pathname)) return;
    if (role === "students") parsed.then(() => import(new URL("chapter/answers.js", folder).href));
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

    const ownSheets = ["editor", "panels", "history", "player", "chapter"];
    const sheets = [...(roomsSheets ?? loadCommonSheets()), ...ownSheets.map(loadSheet)];
    const scripts = ["ace.js", "mode-rust.js"].map((name) => {
        return Object.assign(document.createElement("script"), { async: false, src: new URL(name, folder) });
    });
    await Promise.all([parsed, ...sheets, ...scripts.map(load)]);
    await import(new URL("main.js", folder).href);
})();
