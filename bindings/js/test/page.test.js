// The example page in Chromium, served as it is.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import process from "node:process";
import { after, test } from "node:test";

import axe from "axe-core";
import { grade } from "sudoku-validator";
import { preview } from "vite";

import { LOCAL, PUZZLE, open } from "./browser.js";

cpSync("node_modules/sudoku-validator", "site", { recursive: true });
cpSync(`${process.env.SOURCE}/bindings/js/example`, "site/example", { recursive: true });
const server = await preview({ build: { outDir: "site" }, preview: LOCAL });
after(() => server.close());
const PAGE = `${server.resolvedUrls.local[0]}example/`;
const EMPTY = ".".repeat(81);

async function start(t, address = PAGE, options = {}) {
  const page = await open(t, address, options);
  const ready = () => page.waitForSelector("#controls:not([disabled])");
  await ready();
  const cell = (index) => page.locator("#grid input").nth(index);
  return {
    page,
    cell,
    go: (address) => (address ? page.goto(address) : page.reload()).then(ready),
    cells: () => page.$$eval("#grid input", (all) => all.map((it) => it.value || ".").join("")),
    cursor: () => page.$$eval("#grid input", (all) => all.indexOf(document.activeElement)),
    status: () => page.textContent("#status"),
    note: () => page.textContent("#note"),
    click: (name) => page.getByRole("button", { name }).click(),
    look: (index) =>
      cell(index).evaluate((it) => ["color", "font"].map((key) => getComputedStyle(it)[key]).join()),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test("a puzzle is typed digit after digit", async (t) => {
  const { page, cells, cursor, status, press } = await start(t);
  assert.deepEqual([await cells(), await cursor()], [EMPTY, 0]);
  assert.match(await status(), /^Empty/);
  await page.keyboard.type(PUZZLE.replace("..", "0 "));
  assert.deepEqual([await cells(), await status()], [PUZZLE, "Valid, with one solution. Level: easy."]);

  await press("a", "Shift+X", "Enter");
  assert.equal(await cells(), PUZZLE);
  await press("ArrowUp", "ArrowRight");
  assert.equal(await cursor(), 72);
  await press("Backspace");
  assert.deepEqual([await cells(), await cursor()], [PUZZLE.replace("419..5", "419..."), 71]);
  await press("Control+z");
  assert.equal(await cells(), PUZZLE);
});

test("the browser keeps its own keys", async (t) => {
  const { cell, cursor } = await start(t);
  const isLeftToBrowser = (input, altKey) =>
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true }));
  assert.deepEqual([await cell(0).evaluate(isLeftToBrowser, true), await cursor()], [true, 0]);
  assert.deepEqual([await cell(0).evaluate(isLeftToBrowser, false), await cursor()], [false, 80]);
});

test("the status says what is true", async (t) => {
  const { page, cell, status, note, click, press } = await start(t, `${PAGE}#player=${PUZZLE}`);
  await cell(2).press("5");
  assert.equal(await status(), "Not valid: a digit stands twice in a row and a box.");
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);
  await press("ArrowLeft", "1");
  assert.match(await status(), /^No solution/);
  await click("Solve");
  assert.equal(await note(), "It cannot be solved.");
  await click("Hint");
  assert.equal(await note(), "There is no hint: the board has no solution.");
});

test("a new puzzle has its level, and its clues are fixed", async (t) => {
  const { page, cell, cells, status, click, look, press } = await start(t);
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    await page.selectOption("#level", level);
    await click("New puzzle");
    assert.equal(grade(await cells()), level);
    assert.equal(await status(), `Valid, with one solution. Level: ${level}.`);
  }
  const puzzle = await cells();
  const [clue, free] = [puzzle.search(/\d/), puzzle.indexOf(".")];
  for (const key of ["Delete", "Backspace", "0", puzzle[clue] === "1" ? "2" : "1"]) {
    await cell(clue).focus();
    await press(key);
  }
  assert.equal(await cells(), puzzle);
  assert.notEqual(await look(clue), await look(free));
  assert.match(await cell(clue).getAttribute("aria-label"), /, clue$/);
});

test("the solver's digits are told apart, and can be taken back", async (t) => {
  const { page, cells, status, click, look } = await start(t);
  await page.keyboard.type("53");
  for (let press = 0; press < 2; press++) {
    await click("Solve");
    assert.equal(await status(), "Solved, but there are other solutions too.");
  }
  assert.notEqual(await look(1), await look(2));
  await click("Undo");
  assert.equal(await cells(), "53".padEnd(81, "."));
  await click("Redo");
  assert.match(await cells(), /^53\d{79}$/);
});

test("a hint is shown before it is filled in", async (t) => {
  const { page, cells, note, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await click("Hint");
  const marked = (name) =>
    page.$$eval("#grid input", (all, name) => all.flatMap((it, at) => (it.matches(name) ? [at] : [])), name);
  assert.deepEqual([await note(), await cells()], ["8 has one place in box 2: r1c6.", PUZZLE]);
  assert.deepEqual([await marked(".hinted"), await marked(".unit")], [[5], [3, 4, 5, 12, 13, 14, 21, 22, 23]]);
  await click("Fill it");
  assert.deepEqual([await cells(), await marked(".unit")], [PUZZLE.replace("7.", "78"), []]);
});

test("no board is lost, and a link shares one", async (t) => {
  const { page, cell, cells, note, click, go } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("4");
  const played = await cells();
  const friend = await start(t, page.url());
  assert.equal(await friend.cells(), played);
  assert.deepEqual([await friend.cell(0).isEditable(), await friend.cell(2).isEditable()], [false, true]);

  for (const mistake of ["Clear", "New puzzle"]) {
    await click(mistake);
    await go();
    assert.notEqual(await cells(), played);
    await click("Undo");
    assert.equal(await cells(), played);
  }
  await go(PAGE);
  assert.equal(await cells(), played);
  await go(`${PAGE}?another#clue=<b>53`);
  assert.deepEqual([await cells(), await note()], [played, "This link is damaged: the board is not 81 cells long."]);
});

test("pasting", async (t) => {
  const { page, cell, cells, note } = await start(t);
  const grid = PUZZLE.replace(/.{9}/g, "Row: $&\n");
  await page.fill("#paste", `<b>title</b>\n${grid.replace("8...6", "8..6")}`);
  assert.deepEqual([await note(), await cells()], ["Line 5: this row has 8 cells, not 9.", EMPTY]);
  await page.fill("#paste", "Only prose");
  assert.equal(await note(), "No board was found in that text.");
  await page.fill("#paste", grid);
  assert.equal(await cells(), PUZZLE);

  await cell(2).press("4");
  await page.locator("#paste").press("Space");
  assert.equal(await cells(), `534${PUZZLE.slice(3)}`);
  await cell(0).evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, grid);
  assert.equal(await cells(), PUZZLE);
});

test("by keyboard alone", async (t) => {
  const { page, status, press } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const stops = [];
  for (let stop = 0; stop < 8; stop++) {
    await press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.id));
  }
  assert.equal(stops.join(), "undo,redo,hint,solve,level,new,clear,paste");
  await press(...Array(4).fill("Shift+Tab"), "Enter");
  assert.equal(await status(), "Solved. Level: easy.");
});

for (const colorScheme of ["light", "dark"]) {
  test(`by touch and with a screen reader, in ${colorScheme}`, async (t) => {
    const options = { colorScheme, hasTouch: true, isMobile: true };
    const { page, cell, cells, cursor } = await start(t, `${PAGE}#clue=${PUZZLE}`, options);
    await cell(2).tap();
    // As a phone's keyboard does, with no key.
    await page.keyboard.insertText("4");
    await page.keyboard.insertText("x");
    assert.deepEqual([await cells(), await cursor()], [`534${PUZZLE.slice(3)}`, 3]);
    await page.tap("#hint");
    assert.ok(await page.$eval("html", (html) => html.scrollWidth <= 360));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`), []);
  });
}

test("without WebAssembly, the page says so", async (t) => {
  const page = await open(t, PAGE);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.getByText(/could not start: .*WebAssembly/).waitFor();
  assert.ok(await page.isDisabled("#solve"));
});
