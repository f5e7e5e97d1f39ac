// What the workbench can be turned to: a milestone, an exercise, an example or a scratch copy.

/** @import { Project } from "./files/project.js" */

/**
 * @typedef {object} Subject
 * @property {string} id A task's ID, or else the same as `file`.
 * @property {string} title
 * @property {string} group Its heading in the list.
 * @property {string} file The file that holds its `main`.
 * @property {Routes.Task} [task]
 * @property {string} [checkpoint] What it is a scratch copy of.
 */

export const GAME = "src/main.rs";

/** The step that this page of the book is about, if any. */
export const pageStep = Number(/\/step(\d)\w*\.html$/.exec(location.pathname)?.[1]) || null;

/**
 * @param {Project} project
 * @returns {Subject[]} In the order of the book.
 */
export function subjectsOf({ state, paths }) {
    const place = (/** @type {Routes.Task} */ task) => 2 * (task.step ?? 99) + Number(task.kind === "exercise");
    /** @type {Subject[]} */
    const subjects = [...state.tasks]
        .sort((one, other) => place(one) - place(other))
        .map((task) => ({ ...task, task, group: task.step ? `Step ${task.step}` : "More exercises" }));
    if (paths.includes(GAME) && !subjects.some(({ file }) => file === GAME)) {
        subjects.unshift({ id: GAME, file: GAME, title: "Your game", group: "Your own programs" });
    }
    for (const file of paths) {
        const checkpoint = /^scratch\/([^/]+)\/src\/main\.rs$/.exec(file)?.[1];
        if (checkpoint)
            subjects.push({
                id: file,
                file,
                checkpoint,
                title: `Scratch copy of ${checkpoint}`,
                group: "Scratch copies",
            });
        if (file.startsWith("examples/")) subjects.push({ id: file, file, title: file, group: "Your own programs" });
    }
    return subjects;
}

/**
 * The folder of a program that may have several files, with its last `/`.
 * @param {Subject} subject
 */
export function folderOf({ file }) {
    return file.endsWith(GAME) ? file.slice(0, -"main.rs".length) : null;
}

/**
 * @param {Subject} subject
 * @param {string} path
 */
export function owns(subject, path) {
    const isForFlags = subject.file === GAME && !path.includes("/");
    return path === subject.file || isForFlags || path.startsWith(folderOf(subject) ?? "\0");
}

/**
 * The milestone that this page is about, or else the next to be passed.
 * @param {Project} project
 */
export function gameOf(project) {
    const games = subjectsOf(project).filter(({ file }) => file === GAME);
    const ofPage = games.filter(({ task }) => task?.step === pageStep);
    const next = games.find(({ id }) => id === project.state.next);
    return ofPage.find(({ task }) => !task?.isPassed) ?? ofPage.at(-1) ?? next ?? games.at(-1);
}

/**
 * What to open with a page. The game follows the chapter. Anything else stays open while the learner
 * looks something up, until they go on to a later chapter.
 * @param {Project} project
 * @param {{ id?: string, step?: number | null }} last What was open, and beside which chapter.
 */
export function firstSubject(project, { id, step }) {
    const all = subjectsOf(project);
    const kept = all.find((subject) => subject.id === id);
    const hasMovedOn = pageStep !== null && (kept?.file === GAME || pageStep > (kept?.task?.step ?? step ?? 0));
    return (hasMovedOn ? undefined : kept) ?? gameOf(project) ?? kept ?? all[0];
}
