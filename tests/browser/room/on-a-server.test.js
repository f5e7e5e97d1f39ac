// Follows "A room on a server" with that page's own files. Nothing listens but on 127.0.0.1.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import test, { after } from "node:test";
import { ROOT } from "../server.js";
import { startTool } from "../tool.js";
import { eventually } from "../workbench/page.js";
import { Client } from "./server.js";
import { join, newBrowser } from "./visiting.js";

const ANNS_GAME = "room/ann-lee/src/main.rs";
/** Caddy makes its own certificate, asks nobody for anything, and changes nothing on this machine. */
const KEEP_TO_ITSELF = `admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1`;

/** It stands for /home/room. */
const home = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));
const course = path.join(home, "set-by-step");
fs.mkdirSync(course);
fs.symlinkSync(path.join(ROOT, "book/site"), path.join(home, "site"));
fs.writeFileSync(path.join(home, "roster.txt"), "Ann Lee");
after(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

const read = (file) => fs.readFileSync(path.join(home, file), "utf8");

function write(file, text, mode = 0o644) {
    fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    fs.writeFileSync(path.join(home, file), text, { mode });
    return path.join(home, file);
}

/** One of the guide's files, with this test's folders for the server's. */
function fromTheGuide(file) {
    const text = fs.readFileSync(path.join(ROOT, "book/src", file), "utf8");
    return text.replaceAll("/home/room", home).replaceAll("/var/backups/room", `${home}/backups`);
}

/** The words that follow `start` in one of the guide's files. Any `--port` is left to the test. */
function wordsAfter(start, file) {
    const line = fromTheGuide(file).split("\n").find((line) => line.includes(start));
    return line.split(start)[1].replace(" --port 3000", "").trim().split(" ");
}

const openByHand = () => startTool(course, ["--room", ...wordsAfter("cargo book --room", "room-server.md")]);
const startTheService = (port) => startTool(course, wordsAfter("cargo book", "room-server/room.service"), port);

/** The options of a test that is skipped without this program, except in CI. */
function needs(program) {
    const isMissing = spawnSync(program, ["--help"]).error !== undefined;
    return { skip: isMissing && !process.env.CI && `this test needs ${program}, which is missing` };
}

async function freePort() {
    const listener = net.createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { port } = listener.address();
    await once(listener.close(), "close");
    return port;
}

/** Runs until the test ends, and gives its origin. */
async function startCaddy(t, room) {
    const origin = `https://127.0.0.1:${await freePort()}`;
    const config = fromTheGuide("room-server/Caddyfile")
        .replace("127.0.0.1:3000", room)
        .replace("room.example.org", origin)
        .replace(/^\{/, `{\n${KEEP_TO_ITSELF}`);
    assert(config.includes(KEEP_TO_ITSELF) && config.includes(origin) && config.includes(room), config);
    const env = { PATH: process.env.PATH, HOME: home };
    const caddy = spawn("caddy", ["run", "--config", write("Caddyfile", config)], { env });
    t.after(() => caddy.kill("SIGKILL") && once(caddy, "exit"));
    let log = "";
    caddy.stderr.on("data", (text) => (log += text));
    await eventually(() => log, /certificate obtained successfully/);
    return origin;
}

test("behind Caddy, a student joins, saves and checks, and outlasts a restart", needs("caddy"), async (t) => {
    await (await openByHand()).kill();
    let room = await startTheService();
    t.after(() => room.kill());
    const { host, port, pathname } = new URL(room.address);
    const origin = await startCaddy(t, host);
    const newPage = async () => (await newBrowser(t, { ignoreHTTPSErrors: true })).newPage();

    const teacher = await newPage();
    await join(teacher, origin + pathname);
    await teacher.getByText("Students", { exact: true }).first().click();
    const slip = await teacher.getByText(`${origin}/join/`).first().textContent();

    const ann = await join(await newPage(), slip, "step1.html");
    await ann.append("// from home");
    await eventually(() => read(ANNS_GAME), /from home/);
    await ann.press("Check");
    await ann.panel("Task").locator(".verdict h3").waitFor();
    const cookies = await ann.page.context().cookies();
    assert.deepEqual(cookies.map(({ secure }) => secure), [true, true]);

    // Caddy answers for a room that is closed, and that must not pass for a save.
    await room.kill();
    await ann.append(", during a backup");
    await ann.sees("The server does not answer.");
    room = await startTheService(port);
    await eventually(() => read(ANNS_GAME), /from home, during a backup/);
});

test("a backup is made while the room is closed, and brings back the work and the links", async (t) => {
    let room = await openByHand();
    t.after(() => room.kill());
    const link = new URL(room.address).pathname;
    async function ann() {
        const { links } = await (await Client.joining(new URL(link, room.address))).ask("links");
        return Client.joining(new URL(links[0].path, room.address));
    }
    await (await ann()).edit("src/main.rs", () => "// backed up\n");
    await room.kill();

    // This stands for systemctl, and notes how many backups there are at each call.
    write("bin/systemctl", `#!/bin/sh\necho "$1" $(ls ${home}/backups | wc -l) >>${home}/calls\necho active\n`, 0o755);
    const script = write("back-up-room", fromTheGuide("room-server/back-up-room"), 0o755);
    const backUp = () => spawnSync(script, { env: { PATH: `${home}/bin:${process.env.PATH}` } }).status;
    assert.equal(backUp(), 0);
    assert.equal(read("calls"), "is-active 0\nstop 0\nstart 1\n");
    const backup = path.join(home, "backups", fs.readdirSync(`${home}/backups`)[0]);
    assert.equal(fs.statSync(backup).mode & 0o777, 0o600);

    execFileSync("mv", wordsAfter("sudo mv", "room-server.md"));
    assert.notEqual(backUp(), 0);
    assert.match(read("calls"), /stop 1\nstart \d\n$/, "a backup that fails opens the room again");
    execFileSync("tar", wordsAfter("sudo tar", "room-server.md").map((word) => (word.endsWith(".gz") ? backup : word)));
    room = await startTheService();
    assert.equal((await (await ann()).ask("file?path=src/main.rs")).text, "// backed up\n");
});

test("systemd finds no fault in the service", needs("systemd-analyze"), () => {
    write(".cargo/bin/cargo", "", 0o755);
    const unit = write("room.service", fromTheGuide("room-server/room.service"));
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
    // A line that it cannot read is only warned of.
    assert.deepEqual([status, stderr.split("\n").filter((line) => line.includes("room.service"))], [0, []]);
});
