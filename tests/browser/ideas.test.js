// Searching for the short words and symbols of Rust.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Reader, SITE } from "./site.js";

test("a search for a keyword or a symbol finds where it is taught", async (t) => {
    const { page } = await Reader.open(t, "listings/program1.html");
    page.setDefaultTimeout(10_000);
    await page.locator("#mdbook-search-toggle").click();
    for (const [sought, place] of [
        ["let", "step6.html#something-or-nothing"],
        ["for", "step2.html#slices-and-vectors"],
        ["Some", "step6.html#something-or-nothing"],
        ["if let", "step6.html#events"],
        ["?", "step7.html#stacking-the-deck"],
        ["&mut", "step1.html#lending-and-borrowing"],
    ]) {
        await page.locator("#mdbook-searchbar").fill("");
        await page.locator(".ideas-found li").first().waitFor({ state: "detached" });
        await page.locator("#mdbook-searchbar").pressSequentially(sought);
        await page.locator(`#mdbook-search-wrapper a[href$="/course/${place}"]`).first().waitFor();
        assert.doesNotMatch(await page.locator(".ideas-found").innerText(), /format!/);
    }
    await page.locator(".ideas-found a").first().click();
    await page.waitForURL(/step1\.html#lending-and-borrowing$/);
});

test("the arrows go through what was found, and Enter opens it", async (t) => {
    const { page } = await Reader.open(t, "rules.html");
    page.setDefaultTimeout(10_000);
    const search = async (sought) => {
        await page.keyboard.press("s");
        await page.keyboard.type(sought);
        await page.locator(".ideas-found a").first().waitFor();
        return page.locator("#mdbook-search-wrapper li a").evaluateAll((links) => links.map((link) => link.href));
    };
    const found = await search("let");
    for (const [key, expected] of [
        ["ArrowDown", found[0]],
        ["ArrowUp", "mdbook-searchbar"],
        ["ArrowDown", found[0]],
        ["ArrowDown", found[1]],
    ]) {
        await page.keyboard.press(key);
        assert.equal(await page.evaluate(() => document.activeElement.href ?? document.activeElement.id), expected);
    }
    await page.keyboard.press("Enter");
    await page.waitForURL(found[1]);

    const [first] = await search("?");
    await page.keyboard.press("Enter");
    await page.waitForURL(first);
});

test("the page for a wrong address finds ideas too, at any depth", async (t) => {
    const { page } = await Reader.open(t, "toc.html");
    const body = fs.readFileSync(path.join(SITE, "404.html"), "utf8").replace('<base href="/">', '<base href="/course/">');
    await page.route("**/no/such.html", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(new URL("no/such.html", page.url()).href);
    await page.locator("#mdbook-search-toggle").click();
    await page.keyboard.type("let");
    await page.locator('.ideas-found a[href*="/course/step"]').first().waitFor({ timeout: 10_000 });
});
