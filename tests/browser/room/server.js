// `cargo book`, on the site that is built already, and people who use it with no browser.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { startTool } from "../tool.js";

/** Serves in a new folder, until `stop`. With `names`, that has them as `roster.txt`. */
export async function serve(flags, names = []) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));
    fs.writeFileSync(path.join(folder, "roster.txt"), names.join("\n"));
    const { address, pid, kill } = await startTool(folder, flags);
    async function stop() {
        await kill();
        fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
    return { address, folder, pid, stop };
}

/** A room, with its teacher and its students in it. */
export async function openRoom(names, ...flags) {
    const server = await serve(["--room", "room", "--roster", "roster.txt", ...flags], names);
    const teacher = await Client.joining(server.address);
    const { links } = await teacher.ask("links");
    const students = await Promise.all(links.map((link) => Client.joining(new URL(link.path, server.address))));
    /** Begins or changes a week. `more` may have `due` and `isCatchingUpOpen`. */
    const setWeek = async (number, tasks, more) => teacher.ask("weeks", { number, tasks, ...more, revision: (await teacher.ask("weeks")).revision });
    return { ...server, teacher, students, setWeek };
}

/** What to type for a deadline so many `seconds` from now, by this machine's clock. */
export function fromNow(seconds) {
    const then = new Date(Date.now() + 1000 * seconds);
    return new Date(then - 60_000 * then.getTimezoneOffset()).toISOString().slice(0, 19).replace(/:00$/, "");
}

export class Client {
    static async joining(link) {
        const response = await fetch(link);
        const { home, key } = await response.json();
        const cookie = response.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
        const client = new Client(new URL(home, link), { cookie, "x-workbench-key": key });
        return Object.assign(client, { link: String(link) });
    }

    /** The learner whose `cargo book --project` has printed this link. */
    static alone(link) {
        return new Client(new URL("/", link), { "x-workbench-key": link.split("/").at(-1) });
    }

    constructor(home, proof = {}) {
        this.home = home;
        this.headers = { ...proof, "content-type": "application/json" };
    }

    /** Gives the answer's bytes, and throws if it is a refusal. */
    async send(method, route, content) {
        const body = content instanceof Uint8Array ? content : JSON.stringify(content);
        const response = await fetch(new URL(`api/${route}`, this.home), { method, body, headers: this.headers });
        if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
        return Buffer.from(await response.arrayBuffer());
    }

    async ask(route, content) {
        return JSON.parse(await this.send(content ? "POST" : "GET", route, content));
    }

    /** Saves what `change` makes of a file. */
    async edit(path, change) {
        const { text, version } = await this.ask(`file?path=${path}`);
        await this.send("PUT", "file", { path, text: change(text), base: version });
    }
}
