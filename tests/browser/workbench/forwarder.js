// Servers of a test's own on 127.0.0.1, which stand for a port forwarder or for another site.

import { once } from "node:events";
import http from "node:http";

/** Serves until the test ends, and gives its origin. */
export async function anotherServer(test, answer) {
    const server = http.createServer(answer).listen(0, "127.0.0.1");
    await once(server, "listening");
    test.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
}

/** Passes requests on to `target`, with `changes` to their headers. Undefined takes one out. */
export function forwarder(test, target, changes) {
    return anotherServer(test, (request, response) => {
        const kept = Object.entries({ ...request.headers, ...changes }).filter(([, value]) => value !== undefined);
        const options = { method: request.method, headers: Object.fromEntries(kept) };
        const onward = http.request(new URL(request.url, target), options, (answer) => {
            answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        });
        request.pipe(onward.on("error", () => response.destroy()));
    });
}
