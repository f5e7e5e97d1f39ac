// `cargo book --project`, on the site that is built already and a project that is new.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { startTool } from "../tool.js";
import { eventually } from "./page.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "set-by-step-"));

export const project = {
    folder: path.join(folder, "my-set"),
    path: (file) => path.join(project.folder, file),
    list: (folder) => fs.readdirSync(project.path(folder)),
    read: (file) => fs.readFileSync(project.path(file), "utf8"),
    write: (file, text) => fs.writeFileSync(project.path(file), text),
    remove: (file) => fs.rmSync(project.path(file), { recursive: true, force: true }),
};

export const server = {
    /** It comes back at the same address. */
    async start() {
        const port = this.address ? new URL(this.address).port : "0";
        const { address: link, pid, kill } = await startTool(folder, ["--project", project.folder], port);
        Object.assign(this, { link, key: link.split("/").at(-1), address: new URL("/", link).href, pid, kill });
    },

    /** The storage of a browser that has opened the link. */
    get storageState() {
        const localStorage = [{ name: "set-by-step workbench key /", value: JSON.stringify(this.key) }];
        return { cookies: [], origins: [{ origin: new URL(this.address).origin, localStorage }] };
    },
};

await server.start();
after(async () => {
    await server.kill();
    // A build that the server began may still be writing there.
    await eventually(() => fs.rmSync(folder, { recursive: true, force: true }), undefined);
});
