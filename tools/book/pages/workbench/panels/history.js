import { element } from "../../player/dom.js";
import { api } from "../api.js";
import { Timeline } from "../history/timeline.js";
import { button } from "../widgets/button.js";

/** @import { Workbench } from "../workbench.js" */

/** The versions of the open file or of the whole project, and the buttons that bring one back. */
export class HistoryPanel {
    /** @param {Workbench} workbench */
    constructor(workbench) {
        const { panels, project, desk } = workbench;
        this.workbench = workbench;
        this.body = panels.add("History");
        // What is brought back may not compile, and its errors would hide Undo.
        panels.undisturbed.add("History");
        /** @type {Timeline} */
        this.timeline = new Timeline({
            ask: api.history,
            actions: (moment) => this.actions(moment),
            fileActions: (moment, file) => this.fileActions(moment, file),
        });
        this.scope = element("select", {}, new Option("This file"), new Option("The whole project"));
        this.scope.addEventListener("change", () => this.update());
        this.news = element("p", { class: "restored", role: "status" });
        this.body.append(this.news, element("p", {}, element("label", {}, "Versions of ", this.scope)), this.timeline.root);

        /** The newest version when the list was made. */
        this.newest = project.state.newest;
        panels.onShow.push((id) => id === "History" && this.update());
        desk.on.file.push(() => this.body.hidden || this.path === this.timeline.path || this.update());
        project.on.looked.push(() => {
            if (!this.body.hidden && !this.timeline.isInUse && project.state.newest !== this.newest) this.update();
        });
    }

    get path() {
        return this.scope.selectedIndex === 0 ? (this.workbench.desk.file?.path ?? null) : null;
    }

    async update() {
        const { newest } = this.workbench.project.state;
        await this.timeline.show(this.path);
        if (!this.timeline.isInUse) this.newest = newest;
    }

    /**
     * @param {Routes.Moment} moment
     * @param {Routes.FileChange} file
     */
    fileActions({ version, before }, { path, isNew, isGone }) {
        if (before === null) return [this.offer("Bring back", `Bring back ${path}`, version, path)];
        return [
            !isNew && this.offer("Bring back before", `Bring back before this: ${path}`, before, path),
            !isGone && this.offer("Bring back after", `Bring back after this: ${path}`, version, path),
        ].filter((offer) => offer instanceof HTMLElement);
    }

    /** @param {Routes.Moment} moment */
    actions({ version, isAside, files }) {
        const { path } = this.timeline;
        const offers = [];
        if (path && files.length === 0) offers.push(this.offer("Bring back this file", "", version, path));
        if (!isAside) offers.push(this.offer("Bring back the whole project", "", version, null));
        else if (files.length > 1) offers.push(this.offer("Bring back all of these", "", version, null));
        return offers;
    }

    /**
     * @param {string} label
     * @param {string} name For a screen reader, if the label does not say enough.
     * @param {Routes.VersionId} version
     * @param {string | null} path Null for the whole project.
     */
    offer(label, name, version, path) {
        const press = () => this.workbench.attempt(() => this.restore(version, path));
        return button(label, press, name ? { "aria-label": name } : {});
    }

    /**
     * @param {Routes.VersionId} version
     * @param {string | null} path
     */
    async restore(version, path) {
        const { project, desk } = this.workbench;
        // What is in the page is saved first, and so is a version too.
        await project.saveAll();
        const { message, undo } = await api.restore(version, path);
        await project.look();
        // The editor cannot open a snapshot, or a file that has gone.
        if (path && project.paths.includes(path)) await desk.open(path).catch(() => {});
        this.workbench.say("");
        this.news.replaceChildren(message, " ", undo !== null ? this.offer("Undo", "", undo, path) : "");
        await this.update();
        this.body.scrollTop = 0;
        (this.news.querySelector("button") ?? this.body).focus();
    }
}
