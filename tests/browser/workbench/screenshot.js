// Takes the README's picture of the workbench: `npm run screenshot`.

import path from "node:path";
import test from "node:test";
import { ROOT } from "../server.js";
import { Learner } from "./learner.js";

test("the workbench at step 9", async (t) => {
    const learner = await Learner.open(t, { chapter: "step9.html", screen: { viewport: { width: 1366, height: 720 } } });
    const { page, bench } = learner;
    await page.getByRole("button", { name: /^Try 9$/ }).last().click();
    await learner.openFile("solver.rs");
    await bench.getByLabel("Flags for Run").fill("--seed 1");
    await learner.press("Run");
    await learner.reads("State", /^seed: 1$/m);
    await bench.getByRole("tab", { name: "State" }).click();
    await page.locator("main h1").evaluate(() => scrollTo(0, 0));
    await page.getByText("Started afresh.").waitFor({ state: "hidden" });
    await page.screenshot({ path: path.join(ROOT, "book/src/screenshots/workbench.png") });
});
