// One question, as tools/book/src/questions/html.rs writes it. A button's value is the index of its
// choice, of which the right one is 0, or else the place where its line belongs.

/** Takes the reader's choice, and says what is right or wrong with it. */
export class Question {
    /**
     * @param {HTMLElement} root
     * @param {(question: Question) => void} onTry Hears of each try, up to the right one.
     */
    constructor(root, onTry) {
        this.root = root;
        this.onTry = onTry;
        this.id = root.dataset.id ?? "";
        this.buttons = [...root.querySelectorAll(":scope > .choices > button")].map(
            (button) => /** @type {HTMLButtonElement} */ (button),
        );
        this.explanations = [...root.querySelectorAll(".explanations > p")];
        this.verdict = /** @type {HTMLElement} */ (root.querySelector(".verdict"));
        /** @type {number[]} */
        this.tried = [];
        /** @type {HTMLButtonElement[]} The lines that are in the program so far. */
        this.placed = [];
        this.slots = root.querySelector(".lines") ? this.makeSlots() : null;

        for (const button of this.buttons) {
            button.addEventListener("click", () => (this.slots ? this.place(button) : this.choose(+button.value)));
        }
        this.restore([]);
    }

    get isSolved() {
        return this.tried.includes(0);
    }

    /** Opens the `...` in the code into an empty line for each that is to go there. */
    makeSlots() {
        const gap = [...this.root.querySelectorAll("pre .line")].find((line) => line.textContent?.trim() === "...");
        const slots = this.buttons.map(() => /** @type {HTMLElement} */ (gap?.cloneNode()));
        for (const slot of slots) {
            slot.classList.add("slot");
            slot.dataset.indent = gap?.textContent?.split(".")[0];
        }
        gap?.replaceWith(...slots.flatMap((slot) => ["\n", slot]).slice(1));
        return slots;
    }

    /**
     * Shows the question as it is after these tries.
     * @param {number[]} tried
     */
    restore(tried) {
        this.tried = tried.filter((choice) => choice in this.explanations);
        this.placed = this.slots && this.isSolved ? this.buttons.toSorted((a, b) => +a.value - +b.value) : [];
        this.mark();
        const last = this.slots && !this.isSolved ? undefined : this.tried.at(-1);
        if (last === undefined) this.ask();
        else this.explain(last);
    }

    /** @param {number} choice */
    choose(choice) {
        // Whoever has the answer may go on to read what is wrong with the others.
        if (!this.isSolved) {
            this.tried = [...this.tried.filter((earlier) => earlier !== choice), choice];
            this.onTry(this);
        }
        this.mark();
        this.explain(choice);
    }

    /**
     * Adds a line to the program, or takes it out again with those that came after it.
     * @param {HTMLButtonElement} button
     */
    place(button) {
        const position = this.placed.indexOf(button);
        this.placed = position < 0 ? [...this.placed, button] : this.placed.slice(0, position);
        if (this.placed.length < this.buttons.length) {
            this.mark();
            return this.ask();
        }
        // Wrong choice n is that line n comes before the line that belongs above it.
        const order = this.placed.map((line) => +line.value);
        const early = order.find((line, at) => line > 0 && at < order.indexOf(line - 1));
        this.choose(early ?? 0);
    }

    mark() {
        for (const button of this.buttons) {
            const isPressed = this.slots ? this.placed.includes(button) : this.tried.includes(+button.value);
            button.setAttribute("aria-pressed", String(isPressed));
        }
        this.slots?.forEach((slot, at) => {
            slot.textContent = slot.dataset.indent + (this.placed[at]?.querySelector("code")?.textContent ?? "…");
        });
    }

    ask() {
        const letters = this.placed.map((line) => line.querySelector("b")?.textContent).join(", ");
        const advice = letters ? `So far: ${letters}. Press one again to take it back.` : "Press the lines in order.";
        this.verdict.className = "verdict";
        this.verdict.textContent = this.slots ? advice : "";
    }

    /** @param {number} choice */
    explain(choice) {
        const judgement = Object.assign(document.createElement("b"), { textContent: choice ? "Not so. " : "Right. " });
        const advice = choice && this.slots ? " Press a line to take it back." : "";
        this.verdict.className = `verdict ${choice ? "is-wrong" : "is-right"}`;
        const explanation = this.explanations[choice].cloneNode(true).childNodes;
        this.verdict.replaceChildren(judgement, this.caveat(choice), ...explanation, advice);
    }

    /**
     * An explanation tells what comes of swapping two lines, and another mistake may change that.
     * @param {number} early The line that is before the one which belongs above it, or 0.
     */
    caveat(early) {
        const misplaced = this.placed.filter((line, at) => +line.value !== at).map((line) => +line.value);
        if (early === 0 || misplaced.every((line) => line === early || line === early - 1)) return "";
        const letter = (/** @type {number} */ line) =>
            this.buttons.find((button) => +button.value === line)?.querySelector("b")?.textContent;
        return `Line ${letter(early)} has to come after ${letter(early - 1)}. Even with the rest in place: `;
    }
}
