// What the workbench asks about before it does it.

import { element } from "../player/dom.js";
import { api } from "./api.js";
import { CHAPTERS, GAME, PIXELS, pageChapter, pageProgram, programOf, stepOf } from "./chapters.js";
import { folderOf, packageOf } from "./subjects.js";
import { ask } from "./widgets/dialog.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {string} text */
const paragraph = (text) => element("p", {}, text);

/** @param {Workbench} workbench */
export async function newFile(workbench) {
    const name = element("input", { type: "text", required: "", spellcheck: "false", autocapitalize: "off" });
    const library = packageOf(workbench.desk.subject);
    const note = paragraph(
        library
            ? "A name such as frame.rs or font.txt goes beside lib.rs. You can also make tests/area.rs."
            : "A name such as layout.rs goes beside main.rs. You can also make examples/dots.rs, or picks.txt for a flag to read.",
    );
    let path = "";
    const isMade = await ask(
        { title: "New file", body: [element("label", {}, "Name ", name), note], verb: "Make it" },
        () => {
            path = name.value.trim().replaceAll("\\", "/");
            if (!path.includes(".")) path += ".rs";
            const folder = folderOf(workbench.desk.subject) ?? "src/";
            const inside = path.replace(/^(pixels\/)?(src\/)?/, "");
            if (library) path = (inside.startsWith("tests/") ? library : folder) + inside;
            else if (path.endsWith(".rs") && !path.startsWith("examples/")) path = folder + path.replace(/^src\//, "");
            return workbench.project.create(path);
        },
    );
    if (isMade) await workbench.goTo(path);
}

/**
 * Asks, and then has the server replace some files. What is in the page is saved first, and so is in the history.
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
    const body = [paragraph("You can bring it back from History.")];
    return replaceFiles(workbench, { title: `Delete ${path}?`, body, verb: "Delete" }, () => api.remove(path));
}

/**
 * @param {Workbench} workbench
 * @param {string} task
 */
export function reset(workbench, task) {
    const body = [paragraph("It goes back to how it was handed out. Your attempt stays in History.")];
    return replaceFiles(workbench, { title: `Start ${task} again?`, body, verb: "Start again" }, () => api.reset(task));
}

/**
 * @param {Workbench} workbench
 * @param {string} checkpoint
 */
export function resetScratch(workbench, checkpoint) {
    const body = [paragraph(`It becomes our program at checkpoint ${checkpoint} once more. Your changes stay in History.`)];
    return replaceFiles(workbench, { title: "Start this scratch copy again?", body, verb: "Start again" }, () =>
        api.scratch(checkpoint, true),
    );
}

/** Step 6 of part two takes these from the learner's own game. */
const MODEL = ["card.rs", "game.rs", "rules.rs", "solver.rs"];

/** @param {Workbench} workbench */
export function copyFromGame(workbench) {
    const { project } = workbench;
    const paths = project.paths.filter((path) => path.startsWith("src/") && path !== GAME);
    const boxes = paths
        .filter((path) => !project.paths.includes(`pixels/${path}`))
        .map((path) => {
            const box = element("input", { type: "checkbox", value: path });
            return Object.assign(box, { checked: MODEL.includes(path.slice("src/".length)) });
        });
    if (boxes.length === 0) throw new Error("Your game has no file that your pixels lack, but for main.rs.");
    const body = boxes.map((box) => element("p", {}, element("label", {}, box, ` ${box.value}`)));
    return replaceFiles(workbench, { title: "Copy files from my game", body, verb: "Copy" }, async () => {
        for (const { value } of boxes.filter(({ checked }) => checked)) {
            await api.save({ path: `pixels/${value}`, text: (await project.open(value)).text, base: null });
        }
        return { message: "They are beside lib.rs. Each needs a mod line there." };
    });
}

/**
 * @param {Workbench} workbench
 * @param {string} [to] A checkpoint, such as `3`, `6c` or `pixel2`. Usually it is where this step starts.
 */
export async function catchUp(workbench, to) {
    const { subject, task } = workbench.desk;
    const program = to ? programOf(to) : subject.file;
    const prefix = program === PIXELS ? "pixel" : "";
    const chapter = (pageProgram === program ? pageChapter : null) ?? task?.chapter;
    to ??= `${prefix}${chapter ? stepOf(chapter) - 1 : 0}`;
    /** @param {string} name */
    const words = (name) => {
        const step = name.slice(prefix.length);
        return step === "0" ? "the blank program" : /\D/.test(step) ? `checkpoint ${name}` : `the end of step ${step}`;
    };
    const steps = [0, ...CHAPTERS.filter((name) => programOf(name) === program).map(stepOf)];
    const all = [...new Set([...steps.map((step) => prefix + step), to])];
    const names = all.filter((name) => workbench.project.mayTake(name));
    const choice = element("select", {}, ...names.map((name) => new Option(words(name), name)));
    choice.value = names.includes(to) ? to : names[names.length - 1];
    const body = [
        element("label", {}, `Replace my ${prefix ? "pixels" : "game"} with the book's, at `, choice),
        paragraph("What you have now stays in History."),
        names.length < all.length ? paragraph("Your teacher has not opened the later steps yet.") : "",
    ];
    const isDone = await replaceFiles(workbench, { title: "Catch up", body, verb: "Catch up" }, () =>
        api.catchUp(choice.value),
    );
    if (isDone) await workbench.goTo(program);
}
