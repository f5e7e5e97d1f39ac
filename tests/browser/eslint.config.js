// `npm run lint` runs ESLint from the top of the repository, which the paths here start from.

import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["**/target/", "book/site/", "**/node_modules/"] },
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    { files: ["book/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
    {
        files: ["book/theme/workbench/**/*.js", "tools/book/src/workbench/**/*.js"],
        languageOptions: { sourceType: "module" },
    },
    // A test runs in Node, and hands some of its functions to the page.
    {
        files: ["tests/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser, players: "readonly" } },
    },
];
