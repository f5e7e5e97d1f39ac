// The clock counts only the time spent playing, and the daily puzzle follows the date.

import assert from "node:assert/strict";
import test from "node:test";
import { Reader, runNatively } from "./site.js";

/** Opens the finished game under a clock that moves only when the test moves it. */
function openAt(t, time) {
    return Reader.open(t, "game.html?seed=7", {}, async ({ clock }) => {
        await clock.install({ time: Date.parse(time) - 60_000 });
        await clock.pauseAt(Date.parse(time));
    });
}

function setHidden(reader, isHidden) {
    return reader.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
}

/** Scrolls, and waits until the browser has told the page what is in view. */
function scrollTo(reader, y) {
    return reader.canvas.evaluate(async (canvas, y) => {
        window.scrollTo(0, y);
        for (let round = 0; round < 2; round++) await new Promise((told) => new IntersectionObserver(told).observe(canvas));
    }, y);
}

function dailyTable(date) {
    return /^table: (.*)$/m.exec(runNatively("set-by-step", ["--date", date, "--describe"]))[1].split(" ");
}

test("the clock starts with the first move, stops out of sight, and goes on after a reload", async (t) => {
    const reader = await openAt(t, "2027-03-14T12:00:00Z");
    async function timeAfter(seconds) {
        await reader.page.clock.runFor(seconds * 1000 + 50);
        return (await reader.state()).time[0];
    }
    assert.equal(await timeAfter(90), "0:00");
    await reader.press("a");
    assert.equal(await timeAfter(5), "0:05");
    await setHidden(reader, true);
    assert.equal(await timeAfter(600), "0:05");
    await setHidden(reader, false);
    assert.equal(await timeAfter(3), "0:08");
    await scrollTo(reader, 2500);
    assert.equal(await timeAfter(600), "0:08");
    await scrollTo(reader, 0);
    assert.equal(await timeAfter(2), "0:10");
    await reader.reload();
    assert.equal(await timeAfter(4), "0:14");
});

test("after midnight, the daily puzzle is the new day's", async (t) => {
    const reader = await openAt(t, "2027-03-14T23:59:50Z");
    await reader.press("4");
    assert.deepEqual((await reader.state()).table, dailyTable("2027-03-14"));

    await reader.page.clock.fastForward(20_000);
    assert.deepEqual((await reader.state()).date, ["15", "March", "2027"]);
    const { table } = await reader.state();
    assert.deepEqual(table, dailyTable("2027-03-15"));
    await reader.reload();
    assert.deepEqual((await reader.state()).table, table);
});

test("a game that was saved yesterday knows today's date", async (t) => {
    const reader = await openAt(t, "2027-03-14T12:00:00Z");
    await reader.takeASet();
    await reader.page.clock.setSystemTime(Date.parse("2027-03-15T09:00:00Z"));
    await reader.reload();
    assert.deepEqual((await reader.state()).found, ["1"]);
    await reader.press("4");
    assert.deepEqual((await reader.state()).table, dailyTable("2027-03-15"));
});
