// Starts `cargo book` on the site that is built already.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs `cargo build` in `folder`, and gives its messages. */
export function cargoBuild(folder, ...flags) {
    const output = execFileSync("cargo", ["build", "--quiet", "--message-format=json", ...flags], {
        cwd: folder,
        encoding: "utf8",
        maxBuffer: 2 ** 26,
    });
    return JSON.parse(`[${output.trim().replaceAll("\n", ",")}]`);
}

/** Has cargo build a program of the course's, and say where it is. */
export function built(...target) {
    return cargoBuild(ROOT, ...target).findLast(({ executable }) => executable).executable;
}

/** `BOOK_TOOL` may name one that is built already. */
const tool = process.env.BOOK_TOOL ?? built("--package", "set-by-step-book");

/** Serves from `folder`, until `kill`. It opens a browser only if it has the variables of a `desktop`. */
export async function startTool(folder, flags, port = "0", desktop = null) {
    const usual = ["--site", path.join(ROOT, "book", "site"), "--port", port, ...(desktop ? [] : ["--no-open"])];
    const env = { ...process.env, ...desktop };
    const child = spawn(tool, [...usual, ...flags], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
    process.on("exit", () => child.kill("SIGKILL"));
    const kill = async () => child.kill("SIGKILL") && once(child, "exit");
    for await (const address of readline.createInterface(child.stdout)) return { address, pid: child.pid, kill };
    throw new Error("the server did not start");
}
