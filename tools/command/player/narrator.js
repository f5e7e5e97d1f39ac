/** @import { About, Part, Speech } from "./program.js" */

/** @typedef {Map<string, string>} Description Each line's value, by its name. */

/** @param {string} text What `--describe` prints. */
export function readDescription(text) {
    /** @type {Description} */
    const description = new Map();
    for (const line of text.split("\n").filter((line) => line.trim() !== "")) {
        const [name, ...value] = line.split(":");
        description.set(name.trim(), value.join(":").trim());
    }
    return description;
}

/** Speaks for a program that has no speech of its own, from its description and its buttons. */
export class Narrator {
    /** For each letter of a card's code, the steps' word for it. */
    static WORDS = /** @type {Record<string, string>[]} */ ([
        { 1: "one", 2: "two", 3: "three" },
        { R: "red", G: "green", B: "blue" },
        { L: "open", S: "striped", F: "solid" },
        { D: "rectangle", S: "X", O: "O" },
    ]);
    static CODE = /^[123][RGB][LSF][DSO]$/;
    /** The lines of a game of Set that are said as cards, or kept back. */
    static ABOUT_CARDS = ["table", "selected", "cursor", "sets"];

    /**
     * @param {About} about
     * @param {string} news What to say before the first move.
     */
    constructor(about, news = "") {
        this.about = about;
        this.news = news;
        /** @type {Description | null} */
        this.before = null;
    }

    /**
     * @param {string} text The description.
     * @param {boolean} isMove Whether the player has just clicked or pressed a key.
     * @returns {Speech}
     */
    speech(text, isMove) {
        const now = readDescription(text);
        if (isMove && this.before) this.news = Narrator.news(this.before, now) || this.news;
        this.before = now;

        /** @type {Part[]} */
        const buttons = this.about.buttons.map(({ key, action }) => ({ kind: "button", key, words: action }));
        const parts = [...this.cards(now), ...Narrator.facts(now), ...buttons, ...Narrator.sets(now)];
        return { news: this.news, parts };
    }

    /**
     * @param {Description} now
     * @returns {Part[]}
     */
    cards(now) {
        const selected = Narrator.list(now, "selected");
        return Narrator.table(now).map((code, place) => {
            const words = Narrator.words(code);
            if (!this.about.takesInput) return { kind: "fact", words };
            return { kind: "card", key: Narrator.label(place), words, isSelected: selected.includes(code) };
        });
    }

    /**
     * The other lines, with the message first.
     * @param {Description} now
     * @returns {Part[]}
     */
    static facts(now) {
        const hidden = ["message", "picture", ...(Narrator.table(now).length > 0 ? Narrator.ABOUT_CARDS : [])];
        const others = [...now].filter(([name]) => !hidden.includes(name));
        const lines = [
            now.get("message") ?? "",
            ...others.map(([name, value]) => (value ? `${name}: ${value}` : name)),
        ];
        return lines.filter(Boolean).map((words) => ({ kind: "fact", words }));
    }

    /**
     * The sets are the game's answers, so a player has to ask for them.
     * @param {Description} now
     * @returns {Part[]}
     */
    static sets(now) {
        const table = Narrator.table(now);
        if (table.length === 0 || !now.has("sets")) return [];
        const sets = Narrator.list(now, "sets").map((set) => Narrator.labels(set.split("+"), table));
        return [{ kind: "spoiler", words: `${sets.join("; ") || "There is none"}.` }];
    }

    /**
     * One sentence on what a move has changed, and the program's message if that is new.
     * @param {Description} before
     * @param {Description} now
     */
    static news(before, now) {
        const isNew = (/** @type {string} */ name) => before.get(name) !== now.get(name);
        const message = isNew("message") ? now.get("message") : "";
        if (Narrator.table(now).length === 0) {
            const lines = new Map([...now].filter(([name]) => isNew(name) && name !== "time"));
            return Narrator.facts(lines)
                .map((fact) => fact.words)
                .join("; ");
        }
        if (isNew("seed")) return `A new deal: seed ${now.get("seed")}. ${now.get("message") ?? ""}`.trim();
        if (isNew("table")) return `${Narrator.dealing(before, now)} ${message ?? ""}`.trim();
        if (isNew("selected")) return Narrator.selecting(before, now);
        const [label, code] = Narrator.list(now, "cursor");
        return message || (isNew("cursor") && code ? `On ${label}: ${Narrator.words(code)}.` : "");
    }

    /**
     * @param {Description} before
     * @param {Description} now
     */
    static dealing(before, now) {
        const [old, table] = [Narrator.table(before), Narrator.table(now)];
        const taken = old.filter((code) => Narrator.CODE.test(code) && !table.includes(code));
        const arrived = table.flatMap((code, place) =>
            Narrator.CODE.test(code) && code !== old[place]
                ? `${Narrator.label(place)} is ${Narrator.words(code)}`
                : [],
        );
        const clauses = taken.length > 0 ? [`Took ${Narrator.labels(taken, old)}`] : ["More cards"];
        if (arrived.length > 0) clauses.push(`now ${arrived.join(", ")}`);
        return `${clauses.join("; ")}.`;
    }

    /**
     * @param {Description} before
     * @param {Description} now
     */
    static selecting(before, now) {
        const [old, selected] = [Narrator.list(before, "selected"), Narrator.list(now, "selected")];
        const added = selected.find((code) => !old.includes(code));
        const dropped = old.filter((code) => !selected.includes(code));
        const table = Narrator.table(now);
        if (added) return `Selected ${Narrator.labels([added], table)}: ${Narrator.words(added)}.`;
        // Two are dropped at once by a miss, and the message says why, even if it said so before.
        return (dropped.length > 1 && now.get("message")) || `Deselected ${Narrator.labels(dropped, table)}.`;
    }

    /**
     * The codes on the table, with `--` for a hole. Another game's `table:` line counts as none.
     * @param {Description} description
     */
    static table(description) {
        const codes = Narrator.list(description, "table");
        return codes.every((code) => code === "--" || Narrator.CODE.test(code)) ? codes : [];
    }

    /**
     * @param {Description} description
     * @param {string} name
     */
    static list(description, name) {
        return description.get(name)?.match(/\S+/g) ?? /** @type {string[]} */ ([]);
    }

    /** @param {string} code */
    static words(code) {
        if (!Narrator.CODE.test(code)) return "empty";
        const words = [...code].map((letter, feature) => Narrator.WORDS[feature][letter]);
        return words.join(" ") + (code.startsWith("1") ? "" : "s");
    }

    /** @param {number} place */
    static label(place) {
        return String.fromCharCode("a".charCodeAt(0) + place);
    }

    /**
     * "a, d and k".
     * @param {string[]} codes
     * @param {string[]} table
     */
    static labels(codes, table) {
        const labels = codes.map((code) => Narrator.label(table.indexOf(code)));
        return new Intl.ListFormat("en-GB").format(labels.sort());
    }
}
