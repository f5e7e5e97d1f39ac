// Serves the playable site to the tests. `cargo book --out book/site` comes first.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = path.join(ROOT, "book", "site");
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

assert(fs.existsSync(path.join(SITE, "programs")), "There is no playable site. Run: cargo book --out book/site");

// The site is served from a folder, as it would be on most hosts, to catch absolute links.
const server = http.createServer((request, response) => {
    // A browser asks for this by itself, on a page that names no icon.
    if (request.url === "/favicon.ico") return void response.writeHead(204).end();
    const name = new URL(request.url, origin).pathname.replace(/^\/course\//, "");
    const file = path.join(SITE, name);
    const found = !name.startsWith("/") && fs.existsSync(file);
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(found ? fs.readFileSync(file) : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const origin = `http://127.0.0.1:${server.address().port}`;
after(() => server.close().closeAllConnections());

/** Where the first of these programs that is installed is. */
export function findProgram(...names) {
    const folders = process.env.PATH.split(path.delimiter);
    const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
    assert(found, `${names[0]} is not on the PATH. Install it.`);
    return found;
}
