// Reloads the page when `cargo book` has built the site again. It is given as served.js, a plain script.
"use strict";

(() => {
    /** @type {string | undefined} */
    let first;
    async function look() {
        const rebuilds = await (await fetch("/rebuilds", { cache: "no-store" })).text();
        first ??= rebuilds;
        if (rebuilds !== first) location.reload();
    }
    // A page can still be read after its server has stopped.
    const timer = setInterval(() => look().catch(() => clearInterval(timer)), 500);
})();
