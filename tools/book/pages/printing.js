// Paper cannot be clicked, so folded answers are opened for printing, and folded again afterwards.

addEventListener("beforeprint", () => {
    const folded = [...document.querySelectorAll("main details:not([open], .play *)")];
    const setOpen = (/** @type {boolean} */ open) => folded.forEach((one) => one.toggleAttribute("open", open));
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
});
