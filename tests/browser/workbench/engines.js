// The workbench edits, saves and runs in Firefox and in WebKit too.

import assert from "node:assert/strict";
import test from "node:test";
import { Firefox, WebKit, press } from "../engines.js";
import { counter, eventually } from "./learner.js";
import { project, server } from "./server.js";

/** Runs in the page: the colour in the picture's corner, if there is a picture yet. */
function felt() {
    const canvas = document.querySelector(".workbench canvas");
    return canvas?.width ? [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data.slice(0, 3)] : null;
}

/** Runs in the page: puts the cursor before the felt's last digit. */
function goToTheFelt() {
    const editor = document.querySelector(".workbench .ace_editor").env.editor;
    editor.find("0x10203");
    editor.clearSelection();
    editor.focus();
    return true;
}

for (const Engine of [Firefox, WebKit]) {
    test(`in ${Engine.name}, a key is saved, and changes the picture`, async (t) => {
        project.write("src/main.rs", counter({ felt: "0x10203" }));
        const browser = await Engine.start();
        t.after(() => browser.close());
        await browser.open(server.link);
        await eventually(() => browser.evaluate(() => location.pathname), "/");
        await browser.open(new URL("step1.html", server.address).href);
        await eventually(() => browser.evaluate(felt), [0x01, 0x02, 0x03]);

        await browser.evaluate(goToTheFelt);
        await browser.perform(press("4"));
        await eventually(() => browser.evaluate(felt), [0x10, 0x20, 0x34]);
        assert.equal(project.read("src/main.rs"), counter({ felt: "0x102034" }));
    });
}
