// What the workbench can be turned to: a milestone, an exercise, an example or a scratch copy.

import { GAME, PIXELS, headingOf, isALibrary, pageChapter, pageProgram, placeOf, programOf } from "./chapters.js";

/** @import { Project } from "./files/project.js" */

/**
 * @typedef {object} Subject
 * @property {string} id A task's ID, or else the same as `file`.
 * @property {string} title
 * @property {string} group Its heading in the list.
 * @property {string} file The file that it starts in.
 * @property {Routes.Task} [task]
 * @property {string} [checkpoint] What it is a scratch copy of.
 */

/**
 * @param {Project} project
 * @returns {Subject[]} In the order of the book.
 */
export function subjectsOf({ state, paths }) {
    const place = (/** @type {Routes.Task} */ task) => 2 * placeOf(task.chapter) + Number(task.kind === "exercise");
    /** @type {Subject[]} */
    const subjects = state.tasks
        .filter(({ isPutOff }) => !isPutOff || pageProgram === PIXELS)
        .sort((one, other) => place(one) - place(other))
        .map((task) => ({ ...task, task, group: headingOf(task.chapter) }));
    const hasNoTask = (/** @type {string} */ program) => !subjects.some(({ file }) => file === program);
    if ((paths.includes(PIXELS) || (pageProgram === PIXELS && !state.isRoom)) && hasNoTask(PIXELS)) {
        subjects.unshift({ id: PIXELS, file: PIXELS, title: "Your pixels", group: "Your own programs" });
    }
    if (paths.includes(GAME) && hasNoTask(GAME)) {
        subjects.unshift({ id: GAME, file: GAME, title: "Your game", group: "Your own programs" });
    }
    for (const file of paths) {
        const checkpoint = /^scratch\/([^/]+)\//.exec(file)?.[1];
        if (checkpoint && file === scratchRoot(checkpoint))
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

/** @param {string} checkpoint */
const scratchRoot = (checkpoint) => `scratch/${checkpoint}/${programOf(checkpoint).replace("pixels/", "")}`;

/**
 * The folder of a program that may have several files, with its last `/`.
 * @param {Subject} subject
 */
export function folderOf({ file }) {
    return /^(.*\bsrc\/)(main|lib)\.rs$/.exec(file)?.[1] ?? null;
}

/**
 * The same for a library's whole package, which has its `tests` too.
 * @param {Subject} subject
 */
export function packageOf({ file }) {
    return isALibrary(file) ? file.slice(0, -"src/lib.rs".length) : null;
}

/**
 * @param {Subject} subject
 * @param {string} path
 */
export function owns(subject, path) {
    const isForFlags = !isALibrary(subject.file) && !path.includes("/");
    return path === subject.file || isForFlags || path.startsWith(packageOf(subject) ?? folderOf(subject) ?? "\0");
}

/**
 * Whether a program may be made of this file, or be given it: by `mod`, by `include_str!` or by a flag.
 * @param {Subject} subject
 * @param {string} path
 */
export function mayRead(subject, path) {
    const folder = subject.file.slice(0, subject.file.lastIndexOf("/") + 1);
    return owns(subject, path) || path.startsWith(folder) || path.endsWith(".txt");
}

/**
 * The milestone that this page is about, or else the next to be passed.
 * @param {Project} project
 * @param {string | null} program If there is none, it is the one that the learner is at.
 */
export function milestoneOf(project, program = pageProgram) {
    const all = subjectsOf(project).filter(({ file }) => (program ? [program] : [GAME, PIXELS]).includes(file));
    const ofPage = all.filter(({ task }) => task && task.chapter === pageChapter);
    const next = project.state.next.flatMap((next) => all.filter(({ id }) => id === next));
    return ofPage.find(({ task }) => !task?.pass) ?? ofPage.at(-1) ?? next.at(0) ?? all.at(-1);
}

/**
 * What to open with a page. A growing program follows the chapter. Anything else stays open while the
 * learner looks something up, until they go on to a later chapter.
 * @param {Project} project
 * @param {{ id?: string, chapter?: string | null }} last What was open, and beside which chapter.
 */
export function firstSubject(project, { id, chapter }) {
    const all = subjectsOf(project);
    const kept = all.find((subject) => subject.id === id);
    const before = kept?.task?.chapter ?? chapter;
    const follows = [GAME, PIXELS].includes(kept?.file ?? "") || !before || placeOf(pageChapter) > placeOf(before);
    const hasMovedOn = pageChapter !== null && follows;
    return (hasMovedOn ? undefined : kept) ?? milestoneOf(project) ?? kept ?? milestoneOf(project, null) ?? all[0];
}
