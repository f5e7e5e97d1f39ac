// `npm run lint` runs ESLint from the top of the repository, which the paths here start from.

import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["**/target/", "book/joined/", "book/site/", "**/node_modules/"] },
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    { files: ["tools/**/*.js"], languageOptions: { globals: globals.browser } },
    // A server puts one of these in a page, where it has to run before the page is drawn.
    { files: ["tools/book/pages/{join,reload,workbench/open}.js"], languageOptions: { sourceType: "script" } },
    // A test runs in Node, and hands some of its functions to the page.
    {
        files: ["tests/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser, players: "readonly" } },
    },
];
