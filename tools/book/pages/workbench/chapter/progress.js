// Marks what is passed: in the table of contents, under the chapter's title, and at each exercise.

import { element, setText } from "../../player/dom.js";
import { chapterAt, inWords, pageChapter } from "../chapters.js";
import { button } from "../widgets/button.js";

/** @import { Workbench } from "../workbench.js" */

/** @param {Workbench} workbench */
export function markProgress(workbench) {
    const { project } = workbench;
    /** @type {((tasks: Routes.Task[]) => void)[]} */
    const updates = [];

    /**
     * @param {(tasks: Routes.Task[]) => string} words
     * @param {string} kind
     */
    function mark(words, kind = "") {
        const node = element("span", { class: `workbench-passed ${kind}` });
        updates.push((tasks) => setText(node, words(tasks)));
        return node;
    }
    /** @type {(tasks: Routes.Task[], chapter: string) => Routes.Task | undefined} */
    const milestoneIn = (tasks, chapter) => tasks.findLast((task) => task.kind === "milestone" && task.chapter === chapter);
    /** @param {Routes.Task | undefined} task */
    const tick = (task) => (task?.isPassed ? " ✓ passed" : task?.pass ? " passed late" : "");

    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#mdbook-sidebar a"))) {
        const chapter = chapterAt(link.href);
        if (chapter) link.append(mark((tasks) => tick(milestoneIn(tasks, chapter))));
    }

    if (pageChapter !== null) {
        const chapter = pageChapter;
        const standing = mark((tasks) => {
            const exercises = tasks.filter((task) => task.kind === "exercise" && task.chapter === chapter);
            const solved = exercises.filter(({ isPassed }) => isPassed).length;
            const parts = [
                milestoneIn(tasks, chapter)?.isPassed && `Your game has passed ${inWords(chapter)}.`,
                solved && `You have solved ${solved} of its ${exercises.length} exercises.`,
            ];
            return parts.some(Boolean) ? `✓ ${parts.filter(Boolean).join(" ")}` : "";
        }, "step");
        document.querySelector("main h1")?.after(standing);
    }

    for (const code of document.querySelectorAll("main h3 + p > code:first-child")) {
        const id = code.textContent ?? "";
        if (!project.state.tasks.some((task) => task.id === id)) continue;
        const open = button("Open", () => workbench.attempt(() => workbench.choose(id)), {
            class: "workbench-command",
            "aria-label": `Open ${id}`,
        });
        code.parentElement?.append(
            open,
            mark((tasks) => tick(tasks.find((task) => task.id === id))),
        );
    }

    const update = () => updates.forEach((update) => update(project.state.tasks));
    project.on.looked.push(update);
    update();
}
