// Which of the workbench's pages are still open in this browser.
//
// Each holds an empty database open, and a database cannot be deleted until that ends. So a page that has
// crashed counts as closed, and one that is frozen does not. A Web Lock would do the same, but there are
// none over plain HTTP.

const PREFIX = "set-by-step page ";
/** How long a closed page's database may take to go, in milliseconds. */
const PATIENCE = 1000;

export const thisPage = `${Date.now()}-${Math.random()}`;

/** @type {Map<string, Promise<boolean>>} The pages whose closing is being waited for. */
const watched = new Map();

/** @param {string} page */
export function isOpen(page) {
    const answer =
        watched.get(page) ??
        new Promise((say) => {
            const request = indexedDB.deleteDatabase(PREFIX + page);
            request.onblocked = () => say(true);
            // Behind another page's request, or for a frozen page, there is no answer until it closes.
            setTimeout(say, PATIENCE, true);
            request.onsuccess = request.onerror = () => {
                watched.delete(page);
                say(false);
            };
        }).catch(() => false);
    watched.set(page, answer);
    return answer;
}

async function hold() {
    const request = indexedDB.open(PREFIX + thisPage);
    request.onsuccess = () => addEventListener("pagehide", () => request.result.close(), { once: true });
    // Those of closed pages would pile up.
    for (const { name } of await indexedDB.databases()) {
        if (name?.startsWith(PREFIX) && name !== PREFIX + thisPage) isOpen(name.slice(PREFIX.length));
    }
}

// A browser that refuses databases refuses drafts too.
hold().catch(() => {});
addEventListener("pageshow", ({ persisted }) => persisted && hold().catch(() => {}));
