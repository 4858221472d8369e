// The example page's layout on phones and on a laptop, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import axe from "axe-core";
import { hint, solve } from "sudoku-validator-wasm";

import { PUZZLE } from "./browser.js";
import { HARD, PAGE, start, withCell } from "./page.js";

/** The next hint for this board has seven steps, which no phone has room for. */
const LONG_PROOF = "..8..5.........6..5...214.7.....39..6..25....712.893..92...6...3..598.4......2.9.";
const CONTROLS = "#bar button, #grid input, #keys button";
const DIALOG_CONTROLS = "dialog[open] :is(button, select, textarea)";
const PHONE = { hasTouch: true, isMobile: true };

/** Returns the position and size of each matching element. */
const boxes = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));

/** Asserts that each matching element is the one on top, at its centre and near each of its edges. */
async function assertOnTop(page, selector) {
  const covered = await page.$$eval(selector, (elements) => {
    if (elements.length === 0) return ["nothing matches"];
    const isOnTop = (element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const x = left + width / 2;
      const y = top + height / 2;
      const points = [
        [x, y],
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      return height > 0 && points.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    return elements.filter((element) => !isOnTop(element)).map((element) => element.outerHTML);
  });
  assert.deepEqual(covered, [], selector);
}

for (const [width, height, device] of [
  [375, 553, PHONE],
  [390, 664, PHONE],
  [844, 390, PHONE],
  [667, 331, PHONE],
  [1366, 641, {}],
]) {
  test(`at ${width}x${height}, every key and message is on top, and no control moves`, async (t) => {
    const { page, cell, cells, note, paste, press } = await start(t, PAGE, { viewport: { width, height }, ...device });
    const tap = (selector) => (device.hasTouch ? page.tap(selector) : page.click(selector));
    const positions = await boxes(page, CONTROLS);
    assert.equal(positions.length, 3 + 81 + 15);
    async function assertShown(message) {
      await assertOnTop(page, message);
      await assertOnTop(page, CONTROLS);
      assert.deepEqual(await boxes(page, CONTROLS), positions);
      assert.deepEqual(await page.$eval("html", (html) => [html.scrollWidth, html.scrollHeight]), [width, height]);
    }
    await assertShown("#status");
    await press("a");
    await assertShown("#note, #status");

    await tap("#open-new");
    await tap("#new");
    await assertShown("#status");

    await tap("#open-new");
    const dialogPositions = await boxes(page, DIALOG_CONTROLS);
    await tap("#paste");
    await paste(PUZZLE.replace(/.{9}/g, "$&\n").replace("8...6", "8..6"));
    await assertOnTop(page, `#cause, #damage, ${DIALOG_CONTROLS}`);
    assert.deepEqual(await boxes(page, DIALOG_CONTROLS), dialogPositions);
    await paste(LONG_PROOF);
    await tap("#play");
    await assertShown("#status");

    await tap("#hint");
    const { digit, cell: hinted } = hint(LONG_PROOF);
    assert.equal(await note(), `${digit} goes in r${Math.floor(hinted / 9) + 1}c${(hinted % 9) + 1}.`);
    await assertShown("#note, #steps li:first-child");
    await tap("#steps li:last-child button");
    await assertShown("#steps li:last-child");
    await tap("#hint");
    assert.equal(await cells(), withCell(LONG_PROOF, hinted, digit));
    await assertShown("#note");

    await cell(0).click();
    await tap("#keys [value='8']");
    await tap("#solve");
    await assertShown("#note, #status");

    await paste(withCell(solve(PUZZLE), 0, "."));
    await tap("#hint");
    await tap("#hint");
    await assertShown(".solved #status");

    await tap("#open-games");
    await assertOnTop(page, "#games-dialog form button, #games li:first-child button");
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`by touch and with a screen reader, in ${colorScheme}`, async (t) => {
    const { page, cell, cells, cursor, visit } = await start(t, PAGE, { colorScheme, ...PHONE });
    const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
    async function assertAccessible() {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`),
        [],
      );
    }
    for (const name of ["5", "Skip", "3", "9", "Erase"]) await tap(name);
    assert.equal(await cells(), "5.3".padEnd(81, "."));

    await visit(`#clue=${HARD}`);
    await cell(1).tap({ position: { x: 2, y: 10 } });
    await tap("6");
    assert.deepEqual([await cells(), await cursor()], [withCell(HARD, 1, "6"), 1]);
    await tap("Erase");
    assert.deepEqual([await cells(), await cell(1).getAttribute("inputmode")], [HARD, "none"]);

    await page.evaluate(axe.source);
    await tap("Hint");
    await assertAccessible();
    await tap("Games");
    await assertAccessible();
    await tap("Close");
    await tap("New");
    await page.fill("#paste", "Only prose");
    await assertAccessible();
  });
}

test("the colours do not use light-dark(), which needs Safari 17.5", () => {
  assert.doesNotMatch(readFileSync(`${process.env.SOURCE}/bindings/js/example/page.css`, "utf8"), /light-dark/);
});
