// The chapters give commands for a terminal. Each that the workbench can do gets a button.

import { element } from "../../player/dom.js";
import { GAME, PIXELS, pageChapter, pageProgram } from "../chapters.js";
import { catchUp, reset } from "../dialogs.js";
import { milestoneOf, subjectsOf } from "../subjects.js";
import { button } from "../widgets/button.js";

/** @import { Workbench } from "../workbench.js" */

/**
 * @param {Workbench} workbench
 * @param {string} command
 * @returns {[label: string, action: () => Promise<unknown>] | null}
 */
function meaningOf(workbench, command) {
    const { project, desk, runner } = workbench;
    const program = pageProgram ?? GAME;
    const turnToGame = async () => desk.subject.file === program || (await desk.open(program));

    const run = /^cargo run(?: --example (\w+))?(?: -- (--[\w\s.-]*))?$/.exec(command);
    if (run) {
        const [, example, flags = ""] = run;
        const exercise = project.state.tasks.find(({ id }) => id === example);
        // The course's own examples are not in a learner's project, and only the chapters speak of theirs.
        if (/--(png|scale)/.test(flags) || !(exercise || pageChapter)) return null;
        return [
            "Run",
            async () => {
                const file = exercise?.file ?? `examples/${example}.rs`;
                if (example && !project.paths.includes(file))
                    throw new Error(`There is no ${file} yet. Make it with New file, and put the listing in it.`);
                await (example ? desk.open(file) : turnToGame());
                workbench.frame.setOpen(true);
                runner.view.flags.value = flags;
                await runner.run();
            },
        ];
    }
    if (command === (program === PIXELS ? "cargo test" : "cargo test -p my-set"))
        return ["Test", () => turnToGame().then(() => workbench.tests.run())];

    const [, verb, name] = /^(?:set-by-step )?(?:class )?(check|hint|reset|catch-up) (\w+)$/.exec(command) ?? [];
    if (verb === "catch-up") {
        const isOffered = /^(pixel)?\d[a-z]?$/.test(name) && project.mayTake(name);
        return isOffered ? ["Catch up", () => catchUp(workbench, name)] : null;
    }
    const named = subjectsOf(project).filter(({ id }) => id === name || id.startsWith(`${name}_`));
    const whole = { game: GAME, pixel: PIXELS }[name];
    const id = whole ? milestoneOf(project, whole)?.id : named.length === 1 && named[0].id;
    if (!id) return null;
    if (verb === "reset") return ["Start again", () => desk.choose(id).then(() => reset(workbench, id))];
    if (verb === "hint") return ["Hint", () => desk.choose(id).then(() => workbench.task.hint())];
    return ["Check", () => desk.choose(id).then(() => workbench.task.check())];
}

/** @param {Workbench} workbench */
export function offerCommands(workbench) {
    /** @param {string} text */
    function buttonFor(text) {
        const command = text.replace(/#.*/, "").trim().replace(/\s+/g, " ");
        const meaning = meaningOf(workbench, command);
        if (!meaning) return [];
        const [label, action] = meaning;
        return [
            button(label, () => workbench.attempt(action), {
                class: "workbench-command",
                "aria-label": `${label}: ${command}`,
            }),
        ];
    }
    /** @type {(code: Element, ...parts: (Node | string)[]) => void} */
    const addUnder = (code, ...parts) => code.parentElement?.after(element("p", { class: "workbench-note" }, ...parts));

    for (const code of document.querySelectorAll("main :not(pre, a, summary, h1, h2, h3, button, label) > code")) {
        code.after(...buttonFor(code.textContent ?? ""));
    }
    for (const code of document.querySelectorAll("main pre > code.language-sh")) {
        const text = code.textContent ?? "";
        const buttons = text.split("\n").flatMap(buttonFor);
        if (text.includes("class new my-set"))
            addUnder(code, "The workbench has made your project, and is running it. You need no terminal.");
        else if (/^cargo (new pixels|add (minifb|rand))/.test(text))
            addUnder(code, "In the workbench, the package is made for you, with its crates.");
        else if (text.includes("INSTA_UPDATE"))
            addUnder(code, "In the workbench, press Test, and then Accept beside the snapshot.");
        else if (buttons.length > 0) addUnder(code, "In the workbench:", ...buttons);
    }
}
