import assert from "node:assert/strict";
import test from "node:test";
import { Learner, counter, eventually } from "./learner.js";
import { project, server } from "./server.js";

const MAIN = counter();
const onDisk = (text) => eventually(() => project.read("src/main.rs"), text);
/** Stops a tab's saves from arriving, until the function that it gives is called. */
async function cutOff({ page }) {
    await page.route("**/api/file", (route) => route.abort());
    return () => page.unroute("**/api/file");
}

test("a change that is shown as saved is on disk", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.append("// at once");
    await learner.isSaved();
    assert.equal(project.read("src/main.rs"), `${MAIN}// at once`);
});

test("typing goes on while the server is dead, and is saved and run when it is back", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.seesFelt(0x1f4046);
    await server.kill();
    try {
        await learner.write(counter({ felt: "0x203040" }));
        await learner.sees("The server does not answer. You can go on typing");
        await learner.sees("Not saved");
    } finally {
        await server.start();
    }
    await onDisk(counter({ felt: "0x203040" }));
    await learner.seesFelt(0x203040);
    await learner.isSaved();
});

test("unsaved changes outlast their tab, and two tabs' do not overwrite each other", async (t) => {
    const one = await Learner.open(t, { main: MAIN });
    const other = await one.inAnotherTab();
    const later = new Learner(await one.page.context().newPage());
    await Promise.all([one.isIn("main.rs"), other.isIn("main.rs")]);
    // A closing tab lets go of a request that was being held back, so `cutOff` will not do.
    await server.kill();
    try {
        await one.append("// one");
        await other.append("// other");
        await Promise.all([one, other].map((tab) => tab.sees("Not saved").then(() => tab.page.close())));
    } finally {
        await server.start();
    }
    assert.equal(project.read("src/main.rs"), MAIN);

    await later.turnTo("step2.html");
    await later.sees("Nothing has been overwritten.");
    assert.deepEqual([project.read("src/main.rs"), await later.code()].sort(), [`${MAIN}// one`, `${MAIN}// other`]);
});

test("a save whose answer is lost is no conflict, even after a reload", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.page.route("**/api/file", (route) => route.fetch().then(() => route.abort()));
    await learner.append("// lost");
    await learner.sees("Not saved");
    await onDisk(`${MAIN}/`);
    await learner.page.goto("about:blank");
    await learner.page.unrouteAll({ behavior: "ignoreErrors" });
    await learner.turnTo("step1.html");
    await onDisk(`${MAIN}// lost`);
});

test("the page follows one's own editor, and another tab", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.seesFelt(0x1f4046);
    const edited = counter({ felt: "0x304050" });
    project.write("src/main.rs", edited.replaceAll("\n", "\r\n"));
    await learner.sees("has changed outside this page");
    await learner.seesFelt(0x304050);
    assert(project.read("src/main.rs").includes("\r\n"), "a file that is only shown is not written");

    await (await learner.inAnotherTab()).append("// there");
    await eventually(() => learner.code(), `${edited}// there`);
});

test("a file that changes in two places waits for a choice, and neither side is lost", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    async function clash(mine, theirs) {
        const reconnect = await cutOff(learner);
        await learner.append(mine);
        await learner.sees("Not saved");
        if (theirs === null) project.remove("src/main.rs");
        else project.write("src/main.rs", theirs);
        await reconnect();
        await learner.sees("Nothing has been overwritten.");
    }

    await clash("// mine", `${MAIN}// theirs`);
    await learner.append(" still");
    await learner.press("Check");
    await learner.reads("Task", /First choose which src\/main.rs to keep/);
    await learner.press("Show the difference");
    await eventually(
        () =>
            learner
                .panel("Compare")
                .locator(".difference :is(ins, del)")
                .allTextContents()
                .then((lines) => lines.sort()),
        ["+ // theirs", "− // mine still"],
    );
    assert.equal(project.read("src/main.rs"), `${MAIN}// theirs`);
    await learner.press("Keep mine");
    await onDisk(`${MAIN}// mine still`);
    assert.match(await (await learner.openVersion("Saved over another change")).textContent(), /− \/\/ theirs/);

    await clash("!", `${MAIN}// theirs again`);
    await learner.press("Take the other");
    await eventually(() => learner.code(), `${MAIN}// theirs again`);
    await (await learner.openVersion("Set aside")).getByRole("button", { name: /^Bring back/ }).click();
    await onDisk(`${MAIN}// mine still!`);
    await eventually(() => learner.code(), `${MAIN}// mine still!`);

    await clash("?", null);
    await learner.press("Keep mine");
    await onDisk(`${MAIN}// mine still!?`);
});

for (const end of ["closes", "crashes"]) {
    test(`a tab's draft is its own until it ${end}`, async (t) => {
        const one = await Learner.open(t, { main: MAIN });
        // A room that is served over plain HTTP has none.
        await one.page.context().addInitScript(() => delete Navigator.prototype.locks);
        await one.page.reload();
        // A route would let the request go as its tab closes.
        await one.ask(async () => {
            const { api } = await import("./workbench/api.js");
            const { Unreachable } = await import("./workbench/requests.js");
            api.save = () => Promise.reject(new Unreachable());
        });
        await one.append("// one");
        await one.sees("Not saved");
        const other = await one.inAnotherTab();
        await other.isIn("main.rs");
        await other.ask(({ project }) => project.restoreDrafts());
        assert.deepEqual([await other.code(), project.read("src/main.rs")], [MAIN, MAIN]);

        if (end === "closes") await one.page.close();
        else (await one.page.context().newCDPSession(one.page)).send("Page.crash").catch(() => {});
        await onDisk(`${MAIN}// one`);
    });
}

test("a draft of format 1 is recovered", async (t) => {
    const learner = await Learner.open(t, { main: MAIN });
    await learner.isIn("main.rs");
    await learner.ask(({ project, desk }) => {
        const draft = { format: 1, path: "src/main.rs", text: "// old", base: desk.file.base, sent: null };
        const name = `set-by-step workbench draft ${project.state.owner} 1700000000000-0.5 src/main.rs`;
        localStorage.setItem(name, JSON.stringify(draft));
    });
    await learner.page.reload();
    await onDisk("// old");
});
