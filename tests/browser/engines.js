// Firefox and WebKit as Debian packages them. Playwright drives only builds of its own, so these
// are driven by the standards: Firefox by WebDriver BiDi, and WebKit by classic WebDriver.
// Each has the same four methods.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { findProgram } from "./server.js";

/** Calls `attempt` until it gives something, for a minute at most. */
export async function eventually(what, attempt) {
    for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
        const result = await attempt();
        if (result) return result;
    }
    assert.fail(`${what} did not happen`);
}

/** The actions of one press of a key, for `perform`. */
export function press(value) {
    return [{ type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }];
}

async function firstMatch(stream, pattern) {
    for await (const line of readline.createInterface(stream)) {
        if (!pattern.test(line)) continue;
        stream.resume();
        return pattern.exec(line)[0];
    }
    assert.fail(`the program ended without printing ${pattern}`);
}

async function stop(child) {
    if (child.kill()) await once(child, "exit");
}

async function freePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

export class Firefox {
    static async start() {
        const profile = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));
        const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
        const child = spawn(findProgram("firefox-esr", "firefox"), flags, { stdio: ["ignore", "ignore", "pipe"] });
        const socket = new WebSocket(`${await firstMatch(child.stderr, /ws:\/\/\S+/)}/session`);
        await once(socket, "open");
        const firefox = Object.assign(new Firefox(), { profile, child, socket, lastId: 0 });
        await firefox.send("session.new", { capabilities: {} });
        firefox.context = (await firefox.send("browsingContext.create", { type: "tab" })).context;
        return firefox;
    }

    async send(method, params) {
        const id = ++this.lastId;
        this.socket.send(JSON.stringify({ id, method, params }));
        for (;;) {
            const answer = JSON.parse((await once(this.socket, "message"))[0]);
            assert.notEqual(answer.type, "error", answer.message);
            if (answer.id === id) return answer.result;
        }
    }

    open(url) {
        return this.send("browsingContext.navigate", { context: this.context, url, wait: "complete" });
    }

    async evaluate(run) {
        const [expression, target] = [`JSON.stringify((${run})())`, { context: this.context }];
        const answer = await this.send("script.evaluate", { expression, target, awaitPromise: false });
        assert.equal(answer.type, "success", answer.exceptionDetails?.text);
        return JSON.parse(answer.result.value);
    }

    perform(actions) {
        return this.send("input.performActions", { context: this.context, actions });
    }

    async close() {
        this.socket.terminate();
        await stop(this.child);
        fs.rmSync(this.profile, { recursive: true, maxRetries: 10 });
    }
}

export class WebKit {
    static async start() {
        const [xvfb, webDriver] = [findProgram("Xvfb"), findProgram("WebKitWebDriver")];
        const screen = ["-displayfd", "1", "-screen", "0", "1400x1000x24"];
        const display = spawn(xvfb, screen, { stdio: ["ignore", "pipe", "ignore"] });
        const env = { ...process.env, DISPLAY: `:${await firstMatch(display.stdout, /\d+/)}` };
        const port = await freePort();
        const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: "ignore" });
        const webKit = Object.assign(new WebKit(), { display, driver, address: `http://127.0.0.1:${port}` });
        try {
            await eventually("WebKit's start", () => webKit.send("GET", "/status").catch(() => null));
            webKit.address += `/session/${(await webKit.send("POST", "/session", { capabilities: {} })).sessionId}`;
        } catch (error) {
            await webKit.close();
            throw error;
        }
        return webKit;
    }

    async send(method, route, body) {
        const response = await fetch(this.address + route, { method, body: JSON.stringify(body) });
        const { value } = await response.json();
        assert(response.ok, JSON.stringify(value));
        return value;
    }

    open(url) {
        return this.send("POST", "/url", { url });
    }

    evaluate(run) {
        return this.send("POST", "/execute/sync", { script: `return (${run})()`, args: [] });
    }

    perform(actions) {
        return this.send("POST", "/actions", { actions });
    }

    async close() {
        await this.send("DELETE", "").catch(() => {});
        await stop(this.driver);
        await stop(this.display);
    }
}
