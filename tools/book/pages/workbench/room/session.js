// Whose page this is, and whether they still have the browser. The server's `session.rs` tells of the cookies.

const [, teacher, student] = /^(?:\/teacher\/(\w+))?(?:\/students\/(\w+))?/.exec(location.pathname) ?? [];
const BETWEEN_LOOKS = 500;

export const session = {
    isTeachers: teacher !== undefined,
    /** The ID of the student whose work the page shows, if it shows any. */
    student: /** @type {string | undefined} */ (student),
    isLookingIn: teacher !== undefined && student !== undefined,
    /** Where the pages of whoever is signed in begin. */
    home: teacher ? `/teacher/${teacher}/` : `/students/${student}/`,
    /** Whether the page has changes that are kept nowhere else. */
    isAtRisk: () => false,
};

/** The name of the room's cookie, while that names whoever this page is for. */
function cookieName() {
    const cookies = document.cookie.split("; ").map((cookie) => cookie.split("="));
    return cookies.find(([name, id]) => name.startsWith("room-") && id === (teacher ?? student))?.[0];
}

const otherTabs = new BroadcastChannel("set-by-step session");
let wasHere = false;

/** Hides the page of a session that has ended. The server's answer then takes its place, and its key. */
function look() {
    const isHere = cookieName() !== undefined;
    document.documentElement.classList.toggle("session-ended", !isHere);
    if (wasHere && !isHere) {
        for (const dialog of document.querySelectorAll("dialog")) dialog.close();
        if (document.fullscreenElement) document.exitFullscreen();
        // Changes that only this page has wait here, out of sight, for their owner to join again.
        if (!session.isAtRisk()) location.reload();
    }
    wasHere = isHere;
}

export function watchSession() {
    otherTabs.addEventListener("message", look);
    for (const type of ["pageshow", "focus", "visibilitychange"]) addEventListener(type, look);
    setInterval(look, BETWEEN_LOOKS);
    look();
    otherTabs.postMessage("somebody has come");
}

/** Needs no server, so it works on a broken network too. */
export function endSession() {
    const name = cookieName();
    if (name) document.cookie = `${name}=nobody; Path=/; SameSite=Lax`;
    otherTabs.postMessage("somebody has left");
    look();
}
