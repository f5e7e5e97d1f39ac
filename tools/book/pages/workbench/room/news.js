// What the room has to say to a student, kept current.

import { json } from "../requests.js";
import { session } from "./session.js";

const BETWEEN_LOOKS = 4000;

/**
 * @param {string} route
 * @param {object} [content] What to post, if anything.
 * @returns {Promise<any>} Null if the room does not give it. The next look asks again.
 */
export function askTheRoom(route, content) {
    return json(content ? "POST" : "GET", route, content, AbortSignal.timeout(15_000)).catch(() => null);
}

class News {
    /** @type {Routes.RoomNews | null} */
    latest = null;
    /** @type {((news: Routes.RoomNews) => void)[]} */
    listeners = [];
    lastLook = Promise.resolve();

    /** @param {(news: Routes.RoomNews) => void} listener Hears of each look, and at once of the last. */
    listen(listener) {
        this.listeners.push(listener);
        if (this.latest) listener(this.latest);
    }

    look() {
        return (this.lastLook = this.lastLook.then(async () => {
            this.latest = (await askTheRoom("room")) ?? this.latest;
            for (const listener of this.listeners) if (this.latest) listener(this.latest);
        }));
    }

    async watch() {
        addEventListener("focus", () => this.look());
        for (;;) {
            if (!document.hidden || !this.latest) await this.look();
            await new Promise((wake) => setTimeout(wake, BETWEEN_LOOKS));
        }
    }

    /** @param {Routes.Comment[]} comments The student has had these before their eyes. */
    async markAsRead(comments) {
        const ids = comments.filter(({ isRead }) => !isRead).map(({ id }) => id);
        if (ids.length === 0 || session.isLookingIn) return;
        await askTheRoom("comments-read", { comments: ids });
        await this.look();
    }
}

export const news = new News();
