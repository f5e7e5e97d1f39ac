// In a room, the teacher sees how the class answered the book's questions. This works on a phone too.

import { api } from "../api.js";

const state = await api.state().catch(() => null);
if (state?.isRoom) {
    document.documentElement.dataset.reader = state.owner;
    document.dispatchEvent(new Event("readerchange"));
    document.addEventListener("answered", (event) => {
        // The reader's own record is in the browser, so a tally that misses one is all that can come of a failure.
        api.answer(/** @type {CustomEvent} */ (event).detail).catch(() => {});
    });
}
