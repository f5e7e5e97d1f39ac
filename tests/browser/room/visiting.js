// A browser that several people may take turns at.

import assert from "node:assert/strict";
import { browser } from "../site.js";
import { PATIENCE, WorkbenchPage } from "../workbench/page.js";

/** It lasts until the test ends. Any error in one of its pages fails that test. */
export async function newBrowser(t, screen = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 650 }, ...screen });
    const faults = [];
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    return context;
}

/** Follows a private link in `page`, and goes on to a page of the book if one is named. */
export async function join(page, link, name) {
    await page.goto(link);
    // A link leads on by a script.
    await page.waitForURL((address) => !address.pathname.startsWith("/join/"));
    if (name) await page.goto(new URL(name, page.url()).href);
    return new WorkbenchPage(page);
}

export const barOf = (page) => page.getByRole("complementary", { name: "Whose page this is" });
