// mdBook's search leaves out symbols and common words, and many of those are Rust: `let`, `for`, `Some`.
// So whatever is searched for is also looked up in the index of ideas.
/* global path_to_root */

const address = new URL(`${path_to_root}ideas.html`, document.baseURI);
/** @type {Promise<HTMLTableRowElement[]> | undefined} */
let index;

const readIndex = async () => {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    for (const link of page.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", address).href;
    return [...page.querySelectorAll("tr")].filter((row) => row.querySelector("td"));
};

/** A word has to be whole, so that `for` does not find `format!`. A symbol can be anywhere. */
const spaced = (/** @type {string} */ text) => ` ${text.toLowerCase().match(/\w+|\S/g)?.join(" ")} `;

const show = (/** @type {HTMLTableRowElement} */ row) => {
    const item = document.createElement("li");
    const [idea, places] = [...row.cells].map((cell) => [...cell.cloneNode(true).childNodes]);
    item.append(...idea, " — ", ...places);
    return item;
};

/**
 * mdBook's keys know only its own results. These go through the ideas, and on through those.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} bar
 */
const walk = (event, bar) => {
    const links = /** @type {Element} */ (event.currentTarget).querySelectorAll("a");
    const stops = [bar, ...links];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) links[0].click();
    else return;
    event.preventDefault();
    event.stopPropagation();
};

const bar = document.querySelector("#mdbook-searchbar");
// A page that was opened from the disk may not read another.
if (bar instanceof HTMLInputElement && address.protocol !== "file:") {
    const results = Object.assign(document.createElement("ul"), { className: "ideas-found" });
    results.ariaLabel = "In the index of Rust ideas";
    bar.form?.after(results);

    const lookUp = async () => {
        const rows = bar.value.trim() ? await (index ??= readIndex()) : [];
        const found = rows.filter((row) => spaced(row.cells[0].textContent ?? "").includes(spaced(bar.value)));
        results.replaceChildren(...found.map(show));
    };
    bar.addEventListener("input", lookUp);
    // A search that comes from the address is put in the bar with no event of its own.
    bar.addEventListener("focus", () => setTimeout(lookUp));
    bar.closest("#mdbook-search-wrapper")?.addEventListener("keydown", (event) => {
        if (results.hasChildNodes()) walk(/** @type {KeyboardEvent} */ (event), bar);
    });
}
