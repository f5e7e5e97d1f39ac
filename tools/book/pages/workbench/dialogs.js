// What the workbench asks about before it does it.

import { element } from "../player/dom.js";
import { api } from "./api.js";
import { GAME, folderOf, pageStep } from "./subjects.js";
import { ask } from "./widgets/dialog.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {string} text */
const paragraph = (text) => element("p", {}, text);

/** @param {Workbench} workbench */
export async function newFile(workbench) {
    const name = element("input", { type: "text", required: "", spellcheck: "false", autocapitalize: "off" });
    const note = paragraph(
        "A name such as layout.rs goes beside main.rs. You can also make examples/dots.rs, or picks.txt for a flag to read.",
    );
    let path = "";
    const isMade = await ask(
        { title: "New file", body: [element("label", {}, "Name ", name), note], verb: "Make it" },
        () => {
            path = name.value.trim().replaceAll("\\", "/");
            if (!path.includes(".")) path += ".rs";
            const folder = folderOf(workbench.desk.subject) ?? "src/";
            if (path.endsWith(".rs") && !path.startsWith("examples/")) path = folder + path.replace(/^src\//, "");
            return workbench.project.create(path);
        },
    );
    if (isMade) await workbench.goTo(path);
}

/**
 * Asks, and then has the server replace some files. What is in the page is saved first, and so is in the backup.
 * @param {Workbench} workbench
 * @param {Parameters<typeof ask>[0]} question
 * @param {() => Promise<Routes.Done>} replace
 */
function replaceFiles(workbench, question, replace) {
    return ask(question, async () => {
        await workbench.project.saveAll();
        const { message } = await replace();
        await workbench.project.look();
        workbench.say(message);
    });
}

/** @param {Workbench} workbench */
export function deleteFile(workbench) {
    const path = workbench.desk.file?.path ?? "";
    const body = [paragraph("A copy is kept in the project's backups.")];
    return replaceFiles(workbench, { title: `Delete ${path}?`, body, verb: "Delete" }, () => api.remove(path));
}

/**
 * @param {Workbench} workbench
 * @param {string} task
 */
export function reset(workbench, task) {
    const body = [paragraph("It goes back to how it was handed out. Your attempt is kept in the project's backups.")];
    return replaceFiles(workbench, { title: `Start ${task} again?`, body, verb: "Start again" }, () => api.reset(task));
}

/**
 * @param {Workbench} workbench
 * @param {string} checkpoint
 */
export function resetScratch(workbench, checkpoint) {
    const body = [paragraph(`It becomes our program at checkpoint ${checkpoint} once more.`)];
    return replaceFiles(workbench, { title: "Start this scratch copy again?", body, verb: "Start again" }, () =>
        api.scratch(checkpoint, true),
    );
}

/**
 * @param {Workbench} workbench
 * @param {string} to A step's number, or a checkpoint's name.
 */
export async function catchUp(workbench, to = `${(pageStep ?? workbench.desk.task?.step ?? 1) - 1}`) {
    /** @param {string} name */
    const words = (name) =>
        name === "0" ? "the blank program" : /\D/.test(name) ? `checkpoint ${name}` : `the end of step ${name}`;
    const names = new Set([..."0123456789", to]);
    const choice = element("select", {}, ...[...names].map((name) => new Option(words(name), name)));
    choice.value = to;
    const body = [
        element("label", {}, "Replace my game with the book's, at ", choice),
        paragraph("What you have now is kept in the project's backups."),
    ];
    const isDone = await replaceFiles(workbench, { title: "Catch up", body, verb: "Catch up" }, () =>
        api.catchUp(choice.value),
    );
    if (isDone) await workbench.goTo(GAME);
}
