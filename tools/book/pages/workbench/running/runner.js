import { element, setText } from "../../player/dom.js";
import { api } from "../api.js";
import { Refusal, Unreachable } from "../requests.js";
import { pageChapter } from "../chapters.js";
import { onChange } from "../changes.js";
import { tabStore } from "../storage.js";
import { mayRead } from "../subjects.js";
import { help, readFlags, withFilesAsTheyAre } from "./flags.js";
import { PicturePane } from "./picture-pane.js";
import { failingPlay, newPlay } from "./play.js";
import { record, startRecording } from "./recording.js";
import { RemotePlayer } from "./remote-player.js";
import { RemoteProgram } from "./remote-program.js";

/** @import { About } from "../../player/program.js" */
/** @import { Workbench } from "../workbench.js" */
/** @import { Play } from "./play.js" */
/** @import { Fault } from "./fault.js" */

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
                this.hasPainted = true;
                setText(this.state, description);
                this.view.notePicture();
            },
            onMove: (play) => workbench.attempt(() => this.record(play)),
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
        /** Whether there has been a picture since a failure was asked for. */
        this.hasPainted = false;

        RemoteProgram.prepareNext();
        onChange(project, (path) => {
            const { recording } = this.play;
            const isOurWriting = path === recording?.path && project.files.get(path)?.text === recording.written;
            if (mayRead(desk.subject, path) && !isOurWriting) this.buildSoon();
        });
        project.on.looked.push(() => this.isOwed && !project.trouble && this.build("soon"));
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
        const { workbench, file } = this;
        const { project } = workbench;
        // What the flags name may have been made or changed on disk a moment ago.
        if (this.view.flags.value.includes(".txt")) await project.look();
        const { play, recordIn, describes, helps } = await readFlags(this.view.flags.value, project);
        if (recordIn) await startRecording(play, project, recordIn);
        await this.record(play);
        if (file !== this.file) return;
        this.play = play;
        const about = await this.build("now");
        if (about === undefined) return;
        if (about && helps) workbench.console.print(help(about));
        if (about && (helps || describes)) workbench.showPanel(helps ? "Console" : "State");
        else if (about?.takesInput) this.player.canvas?.focus();
        workbench.say(recordIn ? `Started afresh. Recording in ${recordIn}.` : "Started afresh.");
    }

    /** @param {Play} play */
    async record(play) {
        const { project, desk, pane } = this.workbench;
        await record(play, project);
        if (play.recording && desk.file?.path === play.recording.path) pane.fill();
    }

    /** @param {Routes.Verdict} verdict */
    async playFailure({ script }) {
        const { workbench, player } = this;
        this.play = failingPlay(script ?? "");
        // Whatever is there is another game.
        player.clear("Building…");
        setText(this.state, "");
        this.hasPainted = false;
        const building = this.build("now");
        const { signal } = this.building;
        const about = await building;
        if (signal.aborted) return;
        if (about) player.canvas?.focus();

        if (!this.hasPainted) workbench.say("The failure cannot be shown. The reason is where the picture would be.");
        else if (!player.isWhole) workbench.say("Your game cannot play all of the failing script. Console says why.");
        else if (about) workbench.say("The picture shows your game after the failing script.");
        else workbench.say("The picture shows your game before the last line of the failing script.");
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
        view.setBusy(true);
        try {
            await workbench.project.saveAll();
            const play = await withFilesAsTheyAre(this.play, workbench.project);
            const { problems, wasm } = await api.build(this.file, signal);
            if (signal.aborted) return undefined;
            this.warnings = problems;
            workbench.problems.show(problems, when);
            if (!wasm)
                return void player.say(
                    player.canvas ? "This is the last program that compiled." : "Your code does not compile yet.",
                );

            this.play = play;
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
    report({ message: said, place, advice }) {
        const { workbench } = this;
        const isTheirs = place && workbench.project.paths.includes(place.file);
        const isGap = said.includes("not yet implemented");
        const message = isGap ? "It has reached a todo!(), which is yours to fill in." : said;
        this.player.say(message);
        workbench.console.print(`${message}${place ? `\n    at ${place.file}:${place.line}:${place.column}` : ""}\n`);
        if (place && !isTheirs) advice ??= "That was in a function that your program called. Look at what you passed to it.";
        /** @type {Routes.Problem} */
        const problem = {
            level: isGap ? "warning" : "error",
            message,
            advice: advice ?? null,
            place: isTheirs ? { ...place, endLine: place.line, endColumn: Infinity, label: "" } : null,
            code: "",
            rendered: "",
            link: null,
        };
        workbench.problems.show([problem, ...this.warnings], "now");
    }
}
