// Tells the reader of a chapter how to get the workbench. Where there is one, it takes the line away.

if (/\/(step|pixel)\d\w*\.html$/.test(location.pathname) && matchMedia("(min-width: 601px)").matches) {
    const link = Object.assign(document.createElement("a"), { href: "workbench.html", textContent: "the workbench" });
    const command = Object.assign(document.createElement("code"), { textContent: "cargo book --project my-set" });
    const line = Object.assign(document.createElement("p"), { className: "workbench-offer" });
    line.append("To write and run your game beside this page, start ", link, ": ", command);
    document.querySelector("main h1")?.after(line);
}
