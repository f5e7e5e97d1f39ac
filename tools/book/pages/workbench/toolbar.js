/* global path_to_root */

import { element, setText } from "../player/dom.js";
import { api } from "./api.js";
import { GAME, PIXELS, stepOf } from "./chapters.js";
import { catchUp, copyFromGame, deleteFile, newFile, reset, resetScratch } from "./dialogs.js";
import { PlainEditor } from "./editor/plain-editor.js";
import { subjectsOf } from "./subjects.js";
import { button } from "./widgets/button.js";
import { menu } from "./widgets/menu.js";

/** @import { Subject } from "./subjects.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @param {Workbench} workbench
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
const actionButton = (workbench, label, action, attributes = {}) =>
    button(label, () => workbench.attempt(action), attributes);

/**
 * The top row: what is being worked on, and what can be done with it.
 * @param {Workbench} workbench
 * @param {HTMLElement[]} last What stands at its end.
 */
export function toolbar(workbench, ...last) {
    const { desk, task, runner, tests } = workbench;
    const run = actionButton(workbench, "Run", () => runner.run(), {
        class: "run",
        title: "Start your program afresh (Ctrl+Enter)",
    });
    const check = actionButton(workbench, "Check", () => task.check(), {
        class: "primary",
        title: "Is the task done? (Ctrl+Shift+Enter)",
    });
    const hint = actionButton(workbench, "Hint", () => task.hint());
    const test = actionButton(workbench, "Test", () => tests.run(), {
        title: "Run your own tests, as cargo test does",
    });
    desk.on.subject.push(() => (check.disabled = hint.disabled = !desk.task));
    const more = menu("More", () => moreItems(workbench));
    return element("div", { class: "toolbar row" }, subjectList(workbench), run, check, hint, test, more, ...last);
}

/**
 * The row of the files' tabs.
 * @param {Workbench} workbench
 */
export function fileBar(workbench) {
    const { pane } = workbench;
    return element(
        "div",
        { class: "file-bar" },
        pane.tabs.root,
        actionButton(workbench, "New file", () => newFile(workbench), { class: "quiet new" }),
        actionButton(workbench, "Find", () => pane.finder.open(), {
            class: "quiet",
            title: "Find and replace (Ctrl+F)",
        }),
        actionButton(workbench, "Format", () => workbench.format(), {
            class: "quiet",
            title: "Tidy the spaces, as cargo fmt does (Ctrl+S)",
        }),
    );
}

/** @param {Workbench} workbench */
function subjectList(workbench) {
    const { project, desk } = workbench;
    const list = element("select", { "aria-label": "Working on" });
    list.addEventListener("change", () => workbench.attempt(() => desk.choose(list.value).finally(update)));

    /** @param {Subject} subject */
    function label({ title, task }) {
        if (!task) return title;
        const program = task.file === PIXELS ? "Your pixels" : "Your game";
        const kind = task.kind === "milestone" ? `${program}, step ${stepOf(task.id)}` : "Exercise";
        const isSetForNow =
            project.state.isRoom && task.isThisWeek && project.state.tasks.some((other) => !other.isThisWeek);
        return `${task.isPassed ? "✓ " : ""}${kind}: ${title}${task.pass?.isLate ? " (late)" : isSetForNow ? " (this week)" : ""}`;
    }

    function update() {
        const subjects = subjectsOf(project);
        // Making the list again would close it under the learner's hand.
        if (
            subjects
                .map(({ id }) => id)
                .sort()
                .join() !==
            [...list.options]
                .map(({ value }) => value)
                .sort()
                .join()
        ) {
            const groups = [...new Set(subjects.map(({ group }) => group))].map((name) => {
                const options = subjects.filter(({ group }) => group === name).map(({ id }) => new Option("", id));
                return element("optgroup", { label: name }, ...options);
            });
            list.replaceChildren(...groups);
        }
        for (const option of list.options)
            setText(option, label(/** @type {Subject} */ (subjects.find(({ id }) => id === option.value))));
        if (list.value !== desk.subject.id) list.value = desk.subject.id;
    }
    for (const news of [project.on.looked, desk.on.subject]) news.push(update);
    return list;
}

/** @param {Workbench} workbench */
function moreItems(workbench) {
    const { desk, pane, project } = workbench;
    const { id, file, checkpoint, task } = desk.subject;
    /** @type {(label: string, action: () => unknown) => HTMLElement} */
    const item = (label, action) => actionButton(workbench, label, action);
    const download = async () => {
        await project.saveAll();
        const href = URL.createObjectURL(await api.download());
        element("a", { href, download: "my-set.zip" }).click();
    };
    const canDelete = desk.file?.path !== file || file.startsWith("examples/");
    return [
        [GAME, PIXELS].includes(file) && item("Catch up with the book…", () => catchUp(workbench)),
        file === PIXELS && item("Copy files from my game…", () => copyFromGame(workbench)),
        task?.kind === "exercise" && item("Start this exercise again…", () => reset(workbench, id)),
        checkpoint && item("Start this scratch copy again…", () => resetScratch(workbench, checkpoint)),
        canDelete && item("Delete this file…", () => deleteFile(workbench)),
        item("Download the project", download),
        item(pane.editor instanceof PlainEditor ? "Use the full editor" : "Use the plain editor", () =>
            pane.changeEditor(),
        ),
        element("a", { href: `${path_to_root}reference/set_by_step/index.html`, target: "_blank" }, "The library's reference"),
        element("a", { href: `${path_to_root}workbench.html` }, "How the workbench works"),
    ].filter((item) => item instanceof HTMLElement);
}
