// In a room, the teacher sees how the class answered the book's questions. This works on a phone too.
//
// An answer waits in the browser, under its reader's name, until the server has it. So it outlasts
// the page, and the next student at this computer never sends it. The server keeps only a student's
// first, so it does no harm to send one twice.

import { Answers } from "../../questions/answers.js";
import { api } from "../api.js";
import { Refusal } from "../requests.js";

const BETWEEN_TRIES = 5000;

/** @type {Map<string, number>} The choice at each question that the server has yet to take. */
const untold = new Map();
let alarm = 0;

/**
 * @param {string} question
 * @param {number} choice
 * @param {boolean} isJustGiven
 */
async function tell(question, choice, isJustGiven) {
    untold.set(question, choice);
    const status = await api.answer({ question, choice }).then(
        () => 200,
        (error) => (error instanceof Refusal ? error.status : null),
    );
    // The page's reader has left, so whoever has just answered in it may be somebody else.
    const isAStrangers = status === 403 && isJustGiven;
    if (isAStrangers) Answers.update(question, { tried: [], isDue: false });
    // The book may no longer have such a question, and then it never will.
    if (status === 200 || status === 400 || isAStrangers) {
        untold.delete(question);
        Answers.update(question, { untold: null });
    } else if (status !== 403) {
        alarm ||= setTimeout(tellAll, BETWEEN_TRIES);
    }
}

async function tellAll() {
    alarm = 0;
    for (const question of Answers.ids()) {
        const choice = Answers.get(question).untold;
        if (choice !== null) untold.set(question, choice);
    }
    for (const [question, choice] of [...untold]) await tell(question, choice, false);
}

if ("reader" in document.documentElement.dataset) {
    document.addEventListener("answered", (event) => {
        const { question, choice } = /** @type {CustomEvent} */ (event).detail;
        tell(question, untold.get(question) ?? choice, true);
    });
    tellAll();
}
