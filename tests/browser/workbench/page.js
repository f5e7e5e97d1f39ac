// What one can do in a page that has the workbench, whichever server it is from.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** In milliseconds. The first build and the first check each compile the library. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** Waits until `ask` gives what is expected. */
export async function eventually(ask, expected) {
    const check = (value) =>
        expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    for (const end = Date.now() + PATIENCE; ; await sleep(40)) {
        try {
            return check(await ask());
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

export class WorkbenchPage {
    constructor(page) {
        this.page = page;
        this.bench = page.getByRole("region", { name: "Workbench" });
        this.canvas = this.bench.locator("canvas");
    }

    press(name) {
        return this.bench.getByRole("button", { name, exact: true }).click();
    }

    async fromMenu(name) {
        await this.press("More");
        await this.press(name);
    }

    /** Goes ahead in the dialog that is open. */
    async confirm(name) {
        await this.page.getByRole("dialog").getByRole("button", { name }).click();
        await this.page.getByRole("dialog").waitFor({ state: "detached" });
    }

    async newFile(name) {
        await this.press("New file");
        await this.page.getByLabel("Name", { exact: true }).fill(name);
        await this.confirm("Make it");
        await this.isIn(name);
    }

    async openFile(name) {
        await this.bench.getByRole("tab", { name }).click();
        await this.isIn(name);
    }

    workOn(id) {
        return this.bench.getByLabel("Working on").selectOption(id);
    }

    async runWith(flags) {
        await this.bench.getByLabel("Flags for Run").fill(flags);
        await this.press("Run");
    }

    isIn(name) {
        return this.bench.getByRole("tab", { name, selected: true }).waitFor();
    }

    /** Runs `ask` in the page, on the workbench. */
    async ask(ask) {
        await this.bench.getByRole("tab", { name: /\.rs/ }).first().waitFor();
        const workbench = await this.page.evaluateHandle(async () => (await import("./workbench/main.js")).workbench);
        return workbench.evaluate(ask);
    }

    code() {
        return this.ask(({ pane }) => pane.editor.text);
    }

    /** Presses keys in the editor. */
    async keys(...keys) {
        await this.ask((workbench) => workbench.pane.editor.focus());
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** Pastes over all that is in the editor. */
    async write(text) {
        await this.keys("Control+a");
        await this.page.evaluate((text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(
                new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
            );
        }, text);
    }

    async append(text) {
        await this.keys("Control+End");
        await this.page.keyboard.type(text);
    }

    /** Whether it is in front or not. */
    panel(name) {
        return this.bench.locator(`[role=tabpanel][aria-label=${name}]`);
    }

    reads(name, expected) {
        return eventually(() => this.panel(name).textContent(), expected);
    }

    sees(text) {
        return this.bench.getByText(text).filter({ visible: true }).first().waitFor();
    }

    isSaved() {
        return this.bench.getByText("Saved", { exact: true }).waitFor();
    }

    /** Waits for this colour in the picture's corner. */
    seesFelt(colour) {
        const corner = (canvas) => [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data.slice(0, 3)];
        return eventually(() => this.canvas.evaluate(corner), [colour >> 16, (colour >> 8) & 255, colour & 255]);
    }

    /** Brings the History panel to the front, and opens the newest row that has these words. */
    async openVersion(words, scope = "This file") {
        await this.bench.getByRole("tab", { name: "History" }).click();
        await this.panel("History").getByLabel("Versions of").selectOption(scope);
        const row = this.panel("History").locator("details", { has: this.page.locator("summary", { hasText: words }) }).first();
        await row.locator("summary").first().click();
        await row.locator(".inside > *").first().waitFor();
        return row;
    }
}
