// The link of `cargo book --project`: who is let in by it, and who is kept out.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { join, newBrowser } from "./room/visiting.js";
import { startTool } from "./tool.js";
import { anotherServer, forwarder } from "./workbench/forwarder.js";
import { WorkbenchPage, eventually } from "./workbench/page.js";
import { project, server } from "./workbench/server.js";

const MAIN = "src/main.rs";
const newPage = async (t) => (await newBrowser(t)).newPage();
const beside = (name) => path.join(project.folder, "..", name);

async function savesALine(learner, line) {
    await learner.append(`// ${line}`);
    await eventually(() => project.read(MAIN), new RegExp(line));
    await learner.isSaved();
}

test("without the link there is only the book, until the link is opened", async (t) => {
    const context = await newBrowser(t);
    const page = await context.newPage();
    await page.goto(`${server.address}step1.html`);
    assert.equal(await page.evaluate(async () => (await fetch("api/file?path=src/main.rs")).status), 403);
    const waiting = new WorkbenchPage(page);
    await waiting.sees("needs its link");

    const other = await context.newPage();
    await other.goto(server.link);
    await other.waitForURL(server.address);
    // A wrong link does not put out whoever has come by the right one.
    await other.goto(`${server.address}join/0000-0000-0000-0000`);
    await other.getByText("not the link of this project").waitFor();
    await other.close();
    await page.reload();
    await savesALine(waiting, "let in");
});

test("a server on another port is sent nothing, and its page is refused", async (t) => {
    const page = await newPage(t);
    await (await join(page, server.link, "step1.html")).isSaved();
    assert.deepEqual(await page.context().cookies(), []);

    await page.goto(await anotherServer(t, (_, response) => response.end("another site")));
    // Not even the key would let its page in.
    const tryToCatchUp = ([address, key]) => {
        const headers = { "content-type": "application/json", "x-workbench-key": key };
        const ask = (mode) => fetch(`${address}api/catch-up`, { method: "POST", body: '{"step":1}', headers, mode });
        return Promise.allSettled([ask("cors"), ask("no-cors")]).then((all) => all.map(({ status }) => status));
    };
    assert.deepEqual(await page.evaluate(tryToCatchUp, [server.address, server.key]), ["rejected", "rejected"]);
    assert.deepEqual(project.list("src"), ["main.rs"]);
});

for (const [what, changes] of Object.entries({
    "Host": { host: "localhost:3000" },
    "Origin": { host: "mine-3000.forwarder.example", origin: "http://localhost:3000" },
    "Host, over plain HTTP": { host: "localhost:3000", "sec-fetch-site": undefined },
})) {
    test(`it saves behind a forwarder that rewrites ${what}`, async (t) => {
        const link = (await forwarder(t, server.address, changes)) + new URL(server.link).pathname;
        await savesALine(await join(await newPage(t), link, "step1.html"), `forwarded ${what}`);
    });
}

test("an open page never saves into another project, and goes on when its own is back", async (t) => {
    const context = await newBrowser(t);
    const learner = await join(await context.newPage(), server.link, "step1.html");
    await learner.isSaved();
    await server.kill();
    // A copy has the same files, and all that the workbench has noted.
    fs.cpSync(project.folder, beside("copy"), { recursive: true });
    const before = project.read(MAIN);
    const other = await startTool(beside("."), ["--project", "copy"], new URL(server.address).port);
    try {
        const tab = await context.newPage();
        await (await join(tab, other.address, "step1.html")).isSaved();
        await tab.close();
        await learner.append("// for my own project");
        await learner.sees("another project");
        assert.equal(fs.readFileSync(beside(`copy/${MAIN}`), "utf8"), before);
        await learner.sees("Not saved");
    } finally {
        await other.kill();
        await server.start();
    }
    await eventually(() => project.read(MAIN), /for my own project/);
    await learner.isSaved();
});

for (const [whose, flags, firstPage] of [
    ["a learner's", ["--project", "opened"], /\d\/$/],
    ["a teacher's", ["--room", "room", "--roster", "roster.txt"], /\/teacher\/\w+\/$/],
]) {
    test(`${whose} link reaches the browser in a file that is theirs alone`, { skip: process.platform !== "linux" }, async (t) => {
        const home = fs.mkdtempSync(beside("home-"));
        fs.writeFileSync(`${home}/roster.txt`, "Ann Lee");
        fs.writeFileSync(`${home}/xdg-open`, `#!/bin/sh\nprintf '%s\\n' "$@" >"$HOME/arguments"\n`, { mode: 0o755 });
        const { HOME, PATH, CARGO_HOME = `${HOME}/.cargo`, RUSTUP_HOME = `${HOME}/.rustup` } = process.env;
        const desktop = { HOME: home, PATH: `${home}:${PATH}`, CARGO_HOME, RUSTUP_HOME };
        const tool = await startTool(home, flags, "0", desktop);
        t.after(tool.kill);

        const given = () => fs.readFileSync(`${home}/arguments`, "utf8");
        await eventually(given, /\n$/);
        const file = given().trimEnd();
        // A browser in a snap reads only what is in the home folder, and not hidden.
        assert.match(path.relative(home, file), /^set-by-step-\w+\.html$/);
        assert.equal(fs.statSync(file).mode & 0o777, 0o600);
        const page = await newPage(t);
        await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
        await page.waitForURL(firstPage);
        await page.close();

        process.kill(tool.pid, "SIGINT");
        await eventually(() => fs.existsSync(file), false);
    });
}
