// Searching for the short words and symbols of Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Reader } from "./site.js";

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
