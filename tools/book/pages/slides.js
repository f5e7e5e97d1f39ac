// Projects a lesson plan. Each part of <div class="plan"> that has a heading is a slide; in it, a
// quotation is the teacher's note, and a folded answer waits for one more key than its question.
//
// The address holds the slide, as in #slide-3.

/**
 * Joins a plan on the teacher's screen to its slides in a second window. The plan follows the
 * slides, and passes them its keys. A page on a disk has no origin to check, so a message is
 * trusted by the window that sent it.
 */
class Projector {
    /** book/theme/head.hbs knows it too. */
    static NAME = "slides";
    /** Whether this is the window that the room sees. */
    static isHere = window.name === Projector.NAME && opener !== null;

    /** @param {Slides} slides */
    constructor(slides) {
        this.slides = slides;
        /** @type {Window | null} In the plan's window: the other one. */
        this.window = null;
        addEventListener("message", (event) => this.receive(event));
        // A plan that is reloaded forgets its second window, so that one keeps on reporting.
        setInterval(() => (this.window?.closed ? this.follow(null, null) : this.report()), 300);
    }

    open() {
        open(`${location.href.split("#")[0]}#slide-1`, Projector.NAME, "popup,width=1280,height=720");
    }

    report() {
        if (Projector.isHere) opener?.postMessage({ page: location.pathname, slide: this.slides.current }, "*");
    }

    /** @param {MessageEvent} event */
    receive({ source, data }) {
        const sender = /** @type {Window | null} */ (source);
        if (Projector.isHere && sender === opener) this.slides.act(data.action);
        else if (sender?.opener === window && data.page === location.pathname) this.follow(sender, data.slide);
    }

    /**
     * Frames the slide that the room can see, with its answers open.
     * @param {Window | null} other
     * @param {number | null} index
     */
    follow(other, index) {
        this.window = other;
        const slide = this.slides.all[index ?? -1];
        if (this.slides.current !== null || slide?.matches(".current")) return;
        this.slides.mark(index);
        slide?.querySelectorAll(":scope > details").forEach((answer) => answer.setAttribute("open", ""));
        slide?.scrollIntoView({ block: "center" });
    }
}

/** The slides of one plan, and which of them is showing. */
class Slides {
    /** What each key does. A presenter's clicker sends Page Down and Page Up. */
    static KEYS = new Map([
        ["ArrowRight", "next"],
        ["PageDown", "next"],
        [" ", "next"],
        ["ArrowLeft", "back"],
        ["PageUp", "back"],
        ["n", "notes"],
        ["r", "afresh"],
        ["Escape", "close"],
    ]);

    /** @param {Element} plan */
    constructor(plan) {
        this.all = Slides.part(plan);
        /** @type {number | null} The slide that this window shows, from 0. */
        this.current = null;
        this.projector = new Projector(this);
        this.counter = document.createElement("output");

        const start = [
            Slides.button("Show the slides", () => (location.hash = "slide-1")),
            Slides.button("Show them in a second window", () => this.projector.open()),
            Slides.button("Print this plan", () => print()),
        ];
        const labels = { afresh: "Start afresh", back: "Back", next: "Next", notes: "Notes", close: "Close" };
        // The second window is there to keep the plan and its notes from the room, and the slides before it.
        const controls = Object.entries(labels)
            .filter(([action]) => !Projector.isHere || !["notes", "close"].includes(action))
            .map(([action, label]) => Object.assign(Slides.button(label, () => this.act(action)), { name: action }));
        if (Projector.isHere) for (const link of plan.querySelectorAll("a")) link.removeAttribute("href");
        plan.before(Slides.bar("plan-start", start));
        plan.append(Slides.bar("slide-controls", [this.counter, ...controls]));

        // A game has had its keys before they reach the body, and mdBook has not.
        document.body.addEventListener("keydown", (event) => this.keyDown(event));
        document.body.addEventListener("click", (event) => this.afterClick(event));
        addEventListener("resize", () => this.fitNotes());
        addEventListener("hashchange", () => this.followAddress());
        this.followAddress();
    }

    /**
     * Wraps each heading, and what follows it, in a slide. What comes before them is the first.
     * @param {Element} plan
     */
    static part(plan) {
        /** @type {HTMLElement[]} */
        const slides = [];
        for (const child of [...plan.children]) {
            if (child.matches("h1, h2")) {
                slides.push(Object.assign(document.createElement("section"), { className: "slide", tabIndex: -1 }));
            }
            slides.at(-1)?.append(child);
        }
        plan.replaceChildren(...slides);
        return slides;
    }

    /**
     * @param {string} label
     * @param {() => unknown} onclick
     */
    static button(label, onclick) {
        return Object.assign(document.createElement("button"), { textContent: label, onclick });
    }

    /**
     * @param {string} className
     * @param {Element[]} children
     */
    static bar(className, children) {
        const bar = Object.assign(document.createElement("div"), { className });
        bar.append(...children);
        return bar;
    }

    followAddress() {
        const number = /^#slide-([1-9]\d*)$/.exec(location.hash)?.[1];
        if (number) this.show(Math.min(Number(number), this.all.length) - 1);
        else this.show(Projector.isHere ? (this.current ?? 0) : null);
    }

    /** @param {number | null} index The slide to show, or null for the whole plan. */
    show(index) {
        if (index === null && Projector.isHere) return;
        if (index === null) document.documentElement.classList.remove("for-the-room");
        if (index === null && this.current === null) return;
        this.current = index;
        this.mark(index);
        document.documentElement.classList.toggle("presenting", index !== null);
        for (const game of document.querySelectorAll(".play")) game.classList.toggle("fitted", index !== null);
        history.replaceState(null, "", index === null ? location.href.split("#")[0] : `#slide-${index + 1}`);
        this.projector.report();
        if (index === null) return;

        for (const answer of this.answers()) answer.removeAttribute("open");
        this.counter.value = `${index + 1} of ${this.all.length}`;
        this.all[index].focus();
        this.fitNotes();
    }

    /** A slide is written to fill the screen, so it has to shrink to make room for its notes. */
    fitNotes() {
        const [slide, { style, classList }] = [this.all[this.current ?? -1], document.documentElement];
        style.removeProperty("--slide-size");
        if (!slide || !classList.contains("with-notes")) return;
        for (let size = 95; size >= 50 && slide.scrollHeight > slide.clientHeight; size -= 5) {
            style.setProperty("--slide-size", String(size / 100));
        }
    }

    /**
     * A button that was clicked keeps the focus, and Space would press it again.
     * @param {MouseEvent} event
     */
    afterClick({ detail, target }) {
        const isByKey = detail === 0;
        if (isByKey || !(target instanceof Element) || !target.closest("button, summary")) return;
        if (this.current !== null) this.all[this.current].focus();
        else if (target.closest(".plan-start")) this.all[0].focus();
        requestAnimationFrame(() => this.fitNotes());
    }

    /** @param {number | null} index */
    mark(index) {
        this.all.forEach((slide, i) => slide.classList.toggle("current", i === index));
    }

    answers() {
        return [...document.querySelectorAll(".slide.current > details")];
    }

    /** @param {string} action One of the values of KEYS. */
    act(action) {
        if (this.current === null) return;
        // What is on the slide may have steps of its own, as a run of questions has.
        const step = new CustomEvent("slidestep", { detail: action, bubbles: true, cancelable: true });
        if (["next", "back"].includes(action) && !this.all[this.current].dispatchEvent(step)) return;

        const folded = this.answers().find((answer) => !answer.hasAttribute("open"));
        const opened = this.answers().findLast((answer) => answer.hasAttribute("open"));
        if (action === "next" && folded) folded.setAttribute("open", "");
        else if (action === "next" && this.current < this.all.length - 1) this.show(this.current + 1);
        else if (action === "back" && opened) opened.removeAttribute("open");
        else if (action === "back" && this.current > 0) this.show(this.current - 1);
        else if (action === "notes" && !Projector.isHere) document.documentElement.classList.toggle("with-notes");
        else if (action === "afresh") this.startAfresh();
        else if (action === "close") this.show(null);
        this.fitNotes();
    }

    startAfresh() {
        for (const game of document.querySelectorAll(".slide.current .play")) game.dispatchEvent(new Event("restart"));
    }

    /** @param {KeyboardEvent} event */
    keyDown(event) {
        const isRemote = this.current === null && this.projector.window !== null;
        if (event.ctrlKey || event.metaKey || event.altKey || (this.current === null && !isRemote)) return;
        const target = /** @type {Element} */ (event.target);
        if (target.closest("input:not(.checkbox-img)") || (event.key === " " && target.closest("button, summary"))) return;

        // mdBook would turn the page on an arrow, and open its search behind the slide on an s.
        event.stopPropagation();
        const action = Slides.KEYS.get(event.key);
        if (!action) return;
        event.preventDefault();
        if (isRemote) this.projector.window?.postMessage({ action }, "*");
        else this.act(action);
    }
}

// The page for printing the whole book holds all the plans, and projects none.
const plans = document.querySelectorAll(".plan");
if (plans.length === 1) new Slides(plans[0]);
else document.documentElement.classList.remove("for-the-room");
