// Whose page this is, and whether they still have the browser. The server's `session.rs` tells of the cookies.

import { home, student, teacher } from "../address.js";
import { tabStore } from "../storage.js";

const BETWEEN_LOOKS = 500;

export const session = {
    isTeachers: teacher !== undefined,
    /** The ID of the student whose work the page shows, if it shows any. */
    student,
    isLookingIn: teacher !== undefined && student !== undefined,
    home,
    /** Whether the page has changes that are kept nowhere else. */
    isAtRisk: () => false,
};

/** The name of the room's cookie, while that names whoever this page is for. */
function cookieName() {
    const cookies = document.cookie.split("; ").map((cookie) => cookie.split("="));
    return cookies.find(([name, id]) => name.startsWith("room-") && id === (teacher ?? student))?.[0];
}

const otherTabs = new BroadcastChannel("set-by-step session");
let hasBeenHere = false;

/** Hides the page while its session is not the browser's. Gives whether it has seen that end. */
function look() {
    const isHere = cookieName() !== undefined;
    hasBeenHere ||= isHere;
    document.documentElement.classList.toggle("session-ended", !isHere);
    if (isHere) return false;
    // It holds their code.
    tabStore.set("undo", null);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (document.fullscreenElement) document.exitFullscreen();
    return hasBeenHere;
}

/** The server's answer takes the place of a page whose session has ended, and takes its key away. */
function closeIfEnded() {
    // Changes that only this page has wait here, out of sight, for their owner to join again.
    if (look() && !session.isAtRisk()) location.reload();
}

export function watchSession() {
    otherTabs.addEventListener("message", closeIfEnded);
    addEventListener("pageshow", closeIfEnded);
    // These only hide it. The next link may be opening in this very tab, and a reload would stop that.
    for (const type of ["focus", "visibilitychange"]) addEventListener(type, look);
    setInterval(look, BETWEEN_LOOKS);
    look();
    otherTabs.postMessage("somebody has come");
}

/** Needs no server, so it works on a broken network too. */
export function endSession() {
    const name = cookieName();
    if (name) document.cookie = `${name}=nobody; Path=/; SameSite=Lax`;
    otherTabs.postMessage("somebody has left");
    closeIfEnded();
}
