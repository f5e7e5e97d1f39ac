import { element, setText } from "../../player/dom.js";
import { Refusal, Unreachable, api } from "../api.js";
import { pageChapter } from "../chapters.js";
import { tabStore } from "../storage.js";
import { owns } from "../subjects.js";
import { help, readFlags } from "./flags.js";
import { PicturePane } from "./picture-pane.js";
import { newPlay } from "./play.js";
import { RemotePlayer } from "./remote-player.js";
import { RemoteProgram } from "./remote-program.js";

/** @import { About } from "../../player/program.js" */
/** @import { Workbench } from "../workbench.js" */
/** @import { Fault } from "./remote-program.js" */

/** The milliseconds from a key to a build. In a room, everyone's builds share one machine. */
const PAUSE = { alone: 60, room: 700 };

/** Builds the open program whenever it changes, and plays it. */
export class Runner {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        const { project, desk, panels } = workbench;
        this.workbench = workbench;
        this.state = element("pre");
        panels
            .add("State")
            .append(element("p", { class: "faint" }, "What --describe prints, as you play."), this.state);
        this.view = new PicturePane(workbench);
        this.player = new RemotePlayer(this.view.place, {
            onPrint: (text) => workbench.console.print(text),
            onFault: (fault) => this.report(fault),
            onPaint: (description) => {
                setText(this.state, description);
                this.view.notePicture();
            },
            onEscape: () => workbench.goToEditor(),
        });
        /** The program that `play` belongs to. */
        this.file = "";
        this.play = newPlay();
        /** The chapter in which the flags were last used. */
        this.chapter = pageChapter;
        /** @type {Routes.Problem[]} */
        this.warnings = [];
        this.building = new AbortController();
        this.alarm = 0;
        /** Whether a build has failed for want of a server, or of a saved file. */
        this.isOwed = false;
        this.paths = "";

        RemoteProgram.prepareNext();
        for (const news of [project.on.edited, project.on.replaced])
            news.push(({ path }) => owns(desk.subject, path) && this.buildSoon());
        project.on.looked.push(
            () => (this.isOwed || this.paths !== desk.paths.join()) && !project.trouble && this.build("soon"),
        );
        desk.on.subject.push(() => desk.subject.file !== this.file && this.changeProgram());
        addEventListener("pagehide", () => this.remember());
    }

    get storedName() {
        return `play ${this.workbench.project.state.owner} ${this.file}`;
    }

    remember() {
        if (this.file) tabStore.set(this.storedName, { play: this.play, flags: this.view.flags.value, chapter: this.chapter });
    }

    changeProgram() {
        this.remember();
        this.file = this.workbench.desk.subject.file;
        const { play = newPlay(), flags = "", chapter = null } = tabStore.get(this.storedName) ?? {};
        this.chapter = pageChapter ?? chapter;
        // One chapter's flags would hide the next one's picture, or outlive the code that takes them.
        const isLeftOver = chapter !== null && chapter !== this.chapter && (flags !== "" || play.setup.flags.length > 0);
        [this.play, this.view.flags.value] = isLeftOver ? [newPlay(), ""] : [play, flags];
        this.player.clear("Building… The very first time can take a minute.");
        this.view.showPrinted("");
        this.workbench.problems.show([], "never");
        this.build("now");
    }

    /** Starts the program from its beginning, with the flags that are in their field. */
    async run() {
        const { workbench } = this;
        const { play, describes, helps } = await readFlags(this.view.flags.value, workbench.project);
        this.play = play;
        const about = await this.build("now");
        if (about === undefined) return;
        if (about && helps) workbench.console.print(help(about));
        if (about && (helps || describes)) workbench.showPanel(helps ? "Console" : "State");
        else if (about?.takesInput) this.player.canvas?.focus();
        workbench.say("Started afresh.");
    }

    /** @param {Routes.Verdict} verdict */
    async playFailure({ script }) {
        this.play = newPlay({ script: script ?? "" });
        if (await this.build("now")) this.player.canvas?.focus();
        this.workbench.say("The picture shows your game after the failing script.");
    }

    buildSoon() {
        this.cancel();
        this.alarm = setTimeout(
            () => this.build("soon"),
            this.workbench.project.state.isRoom ? PAUSE.room : PAUSE.alone,
        );
    }

    cancel() {
        clearTimeout(this.alarm);
        this.building.abort();
        this.building = new AbortController();
        this.isOwed = false;
    }

    /**
     * @param {"now" | "soon"} when When to show an error.
     * @returns {Promise<About | null | undefined>} As `RemotePlayer.run` does.
     */
    async build(when) {
        const { workbench, player, view } = this;
        this.cancel();
        const { signal } = this.building;
        this.paths = workbench.desk.paths.join();
        view.setBusy(true);
        try {
            await workbench.project.saveAll();
            const { problems, wasm } = await api.build(this.file, signal);
            if (signal.aborted) return undefined;
            this.warnings = problems;
            workbench.problems.show(problems, when);
            if (!wasm)
                return void player.say(
                    player.canvas ? "This is the last program that compiled." : "Your code does not compile yet.",
                );

            workbench.console.clear();
            setText(this.state, "");
            const about = await player.run(wasm, this.play);
            if (!signal.aborted) view.showPrinted(player.canvas ? "" : workbench.console.text);
            return about;
        } catch (error) {
            if (signal.aborted) return undefined;
            this.isOwed = !(error instanceof Refusal) || error.isForNow || error.status >= 500;
            return void player.say(
                error instanceof Unreachable ? "Waiting for the server." : /** @type {Error} */ (error).message,
            );
        } finally {
            if (!signal.aborted) view.setBusy(false);
        }
    }

    /** @param {Fault} fault */
    report({ message: said, place }) {
        const { workbench } = this;
        const isTheirs = place && workbench.project.paths.includes(place.file);
        const isGap = said.includes("not yet implemented");
        const message = isGap ? "It has reached a todo!(), which is yours to fill in." : said;
        this.player.say(message);
        workbench.console.print(`${message}${place ? `\n    at ${place.file}:${place.line}:${place.column}` : ""}\n`);
        let advice = null;
        if (said.includes("there is no flag")) advice = "Change the flags under the picture, and press Enter.";
        else if (place && !isTheirs)
            advice = "That was in a function that your program called. Look at what you passed to it.";
        /** @type {Routes.Problem} */
        const problem = {
            level: isGap ? "warning" : "error",
            message,
            advice,
            place: isTheirs ? { ...place, endLine: place.line, endColumn: Infinity, label: "" } : null,
            code: "",
            rendered: "",
            link: null,
        };
        workbench.problems.show([problem, ...this.warnings], "now");
    }
}
