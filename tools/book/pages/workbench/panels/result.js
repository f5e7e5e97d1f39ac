import { element } from "../../player/dom.js";
import { onChange } from "../changes.js";

/** @import { Project } from "../files/project.js" */

/** Where one subject's last check, or run of its tests, is shown. It is kept while another subject is open. */
export class Result {
    /**
     * @param {Project} project
     * @param {(path: string) => boolean} restsOn Whether a change to a file puts the result out of date.
     */
    constructor(project, restsOn) {
        this.project = project;
        this.root = element("div");
        this.isStale = false;
        this.turns = 0;
        onChange(project, (path) => restsOn(path) && this.markStale());
    }

    /**
     * Has the server work on what the learner sees, and shows what comes of it.
     * @template T
     * @param {() => Promise<T>} ask
     * @param {(answer: T) => Node[]} present
     * @param {string} excuse What to say before the reason, if there is no answer.
     * @returns {Promise<T | null>} Null if there is none, or if it has been asked for again since.
     */
    async renew(ask, present, excuse) {
        const turn = ++this.turns;
        try {
            await this.project.saveAll();
            // A change on disk that we heard of only afterwards would seem to be newer than the result.
            await this.project.look();
            this.isStale = false;
            const answer = await ask();
            if (turn !== this.turns) return null;
            this.root.replaceChildren(...present(answer));
            if (this.isStale) this.markStale();
            return answer;
        } catch (error) {
            const words = `${excuse} ${/** @type {Error} */ (error).message}`;
            if (turn === this.turns) this.root.replaceChildren(element("p", { class: "bad", role: "alert" }, words));
            return null;
        }
    }

    markStale() {
        this.isStale = true;
        this.root.querySelector(".verdict")?.classList.add("stale");
        // A snapshot of code that has since been changed is not one to accept.
        for (const accept of this.root.querySelectorAll(".snapshot .row button")) accept.setAttribute("disabled", "");
    }
}
