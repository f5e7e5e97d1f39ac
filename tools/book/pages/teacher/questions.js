// How the class has answered the book's questions.

import { element } from "../player/dom.js";
import { byId, show } from "./common.js";

byId("questions-view").append(
    element("p", {}, "Each student's first answer counts. A tick marks the right one."),
    element("div", { id: "answers", "data-if-empty": "Nobody has answered a question yet." }),
);

/** @param {Routes.Overview} overview */
export function update({ questions }) {
    const tables = questions.map(({ sitting, title, choices }) => {
        const all = choices.reduce((sum, { count }) => sum + count, 0);
        const rows = choices.map(({ words, count }, place) => {
            const bar = element("meter", { value: String(count), max: String(all), "aria-hidden": "true" });
            const heading = element("th", { scope: "row" }, place === 0 ? `✓ ${words}` : words);
            return element("tr", { class: place === 0 ? "right" : "wrong" }, heading, element("td", {}, bar, ` ${count}`));
        });
        const share = element("small", {}, `Sitting ${sitting}: ${choices[0].count} of ${all} right`);
        return element("table", {}, element("caption", {}, title, share), ...rows);
    });
    show(byId("answers"), tables);
}
