// Tidies the listings that mdBook includes as they stand in their files: it takes off their common
// indentation, and gives each line a box of its own, as listings.css needs to wrap it.
/* global hljs */

const WRAPPED = ":not(.change) > pre > code:is(.language-rust, .language-sh, .language-powershell)";
/** A bracket with something in it. `split` keeps it, as every second piece. */
const OPENING = /(\()(?!\))/g;

for (const code of document.querySelectorAll(WRAPPED)) {
    const lines = (code.textContent ?? "").trimEnd().split("\n");
    const indentation = (/** @type {string} */ line) => line.length - line.trimStart().length;
    const margin = Math.min(...lines.filter((line) => line.trim()).map(indentation));

    code.replaceChildren();
    for (const line of lines.map((line) => line.slice(margin))) {
        const box = Object.assign(document.createElement("span"), { className: "line", textContent: line });
        box.style.setProperty("--indent", `${indentation(line)}`);
        code.append(box, "\n");
    }
    hljs.highlightBlock(code);
}

// A long call has no space to wrap at, and would be cut in the middle of a name.
for (const code of document.querySelectorAll("code.language-rust")) {
    const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    /** @type {Text[]} */
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
        const pieces = text.data.split(OPENING);
        text.replaceWith(...pieces.flatMap((piece, at) => (at % 2 ? [piece, document.createElement("wbr")] : [piece])));
    }
}

// A removed line is never copied, so there an invisible space can do the same.
for (const line of document.querySelectorAll("del.line")) {
    line.setAttribute("data-code", (line.getAttribute("data-code") ?? "").replace(OPENING, "(\u200b"));
}
