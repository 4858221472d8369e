// The example page in Chromium, served as it is.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import process from "node:process";
import { after, test } from "node:test";

import axe from "axe-core";
import { generate, grade, hint, solve } from "sudoku-validator";
import { preview } from "vite";

import { LOCAL, PUZZLE, open } from "./browser.js";

cpSync("node_modules/sudoku-validator", "site", { recursive: true });
cpSync(`${process.env.SOURCE}/bindings/js/example`, "site/example", { recursive: true });
const server = await preview({ build: { outDir: "site" }, preview: LOCAL });
after(() => server.close());
const PAGE = `${server.resolvedUrls.local[0]}example/`;
const HARD = "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57";
const EMPTY = ".".repeat(81);

async function start(t, address = PAGE, options = {}) {
  return drive(await open(t, address, options));
}

async function drive(page) {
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
    click: (name) => page.getByRole("button", { name, exact: true }).click(),
    steps: () => page.locator("#steps li").allTextContents(),
    marked: (name) =>
      page.$$eval("#grid input", (all, name) => all.flatMap((it, at) => (it.matches(name) ? [at] : [])), name),
    /** Each as its cell and digit. */
    candidates: (name) =>
      page.$$eval(".marks", (all, name) =>
        all.flatMap((it, at) => [...it.querySelectorAll(name)].map((mark) => `${at}:${mark.textContent}`)), name),
    async paste(text) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.focus("#paste");
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("Control+v");
    },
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

  // There is no cell left for the 1.
  await press("1", "a", "Shift+X", "Enter");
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
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true, bubbles: true }));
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
  assert.equal(await note(), "This is no puzzle yet: the board has no solution.");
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

test("solving again forgets the solver's old digits", async (t) => {
  const { page, cell, cells, click } = await start(t);
  await page.keyboard.type(PUZZLE.slice(0, 27));
  await click("Solve");
  await cell(27).focus();
  await page.keyboard.type(PUZZLE.slice(27));
  await click("Solve");
  assert.equal(await cells(), solve(PUZZLE));
});

test("a copied puzzle is played with its clues fixed, and keeps its level", async (t) => {
  const { page, cell, cells, cursor, status, note, click, press } = await start(t);
  const puzzle = generate({ seed: 1, level: "expert" });
  await page.keyboard.type(puzzle.slice(0, 40));
  await click("Play it");
  assert.equal(await note(), "This is no puzzle yet: the board has more than one solution.");
  await page.keyboard.type(puzzle.slice(40));
  assert.match(await page.textContent("#mode"), /^Copying/);
  await click("Play it");
  assert.match(await page.textContent("#mode"), /^Playing/);

  await press("7");
  assert.equal(await cursor(), puzzle.indexOf("."));
  await press("Backspace", "Backspace");
  assert.deepEqual([await cells(), await cursor()], [puzzle, puzzle.indexOf(".")]);
  for (const [index, digit] of [...solve(puzzle)].entries()) await cell(index).press(puzzle[index] === "." ? digit : "0");
  assert.deepEqual([await status(), await page.getAttribute("body", "class")], ["Solved. Level: expert.", "solved"]);
  await click("Edit clues");
  assert.deepEqual([await cells(), await cell(puzzle.search(/\d/)).isEditable()], [puzzle, true]);
});

test("while copying, Backspace takes back the digit that was just typed", async (t) => {
  const { cell, cells, cursor, press } = await start(t, `${PAGE}#player=${PUZZLE}`);
  await cell(3).press("9");
  await press("Backspace");
  assert.deepEqual([await cells(), await cursor()], [PUZZLE, 3]);
  await cell(80).press("1");
  await press("2", "Backspace");
  assert.equal(await cells(), `${PUZZLE.slice(0, 80)}.`);
});

test("after Clear, typing goes to the grid", async (t) => {
  const { page, cells, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await click("Clear");
  await page.keyboard.type("5 3");
  assert.equal(await cells(), "5.3".padEnd(81, "."));
});

test("a hint is shown before it is filled in, and its reason stays", async (t) => {
  const { cells, steps, marked, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const reason = [hint(PUZZLE).message];
  await click("Hint");
  assert.deepEqual([await steps(), await cells()], [reason, PUZZLE]);
  assert.deepEqual([await marked(".hinted"), await marked(".unit")], [[5], [3, 4, 5, 12, 13, 14, 21, 22, 23]]);
  await click("Fill it");
  assert.deepEqual([await cells(), await steps(), await marked(".hinted")], [PUZZLE.replace("7.", "78"), reason, [5]]);
  await click("Hint");
  assert.notDeepEqual(await steps(), reason);
});

test("a hint marks and names a wrong digit that clashes with nothing", async (t) => {
  const { cell, cells, note, marked, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("1");
  await click("Hint");
  assert.deepEqual([await note(), await marked(".wrong")], ["The 1 in r1c3 is wrong.", [2]]);
  await click("Take back");
  assert.equal(await cells(), PUZZLE);
});

test("a hard hint draws each step", async (t) => {
  const { page, steps, candidates, click } = await start(t, `${PAGE}#clue=${HARD}`);
  await click("Hint");
  assert.match((await steps()).join("|"), /^Pointing pair: in box 2.*\|Hidden single/);
  assert.deepEqual(await candidates(".pattern"), ["3:1", "5:1", "70:1"]);
  assert.deepEqual(await candidates(".struck"), ["1:1", "7:1", "8:1"]);
  assert.ok(await page.getByText("r7c1 is row 7, column 1").isVisible());
  await click((await steps())[1]);
  assert.deepEqual([await candidates(".pattern"), await candidates(".struck")], [["70:1"], []]);
});

test("each tab keeps its own game, and the next visit has both", async (t) => {
  const first = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const newTab = async (address) => {
    const page = await first.page.context().newPage();
    await page.goto(address);
    return drive(page);
  };
  const second = await newTab(`${PAGE}#clue=${HARD}`);
  await first.cell(2).press("4");
  const played = await first.cells();
  await first.click("Clear");
  await second.cell(1).press("6");
  await first.go();
  await first.click("Undo");
  await second.go();
  assert.deepEqual([await first.cells(), await second.cells()], [played, HARD.replace(".", "6")]);

  const later = await newTab(PAGE);
  const seen = [await later.cells()];
  while ((await later.page.getAttribute("#undo", "aria-disabled")) === "false") {
    await later.click("Undo");
    seen.push(await later.cells());
  }
  assert.ok(seen[0] === (await second.cells()) && seen.includes(played));
});

test("a game that release 1.2 saved opens whole", async (t) => {
  const { page, cell, cells, click, go } = await start(t);
  const [clue, solver] = [`clue=${PUZZLE.replaceAll(".", "0")}`, `solver=${"0006".padEnd(81, "0")}`];
  const addresses = ["", clue, `${clue}&player=${"004".padEnd(81, "0")}`, `${clue}&${solver}`];
  await page.evaluate((saved) => {
    sessionStorage.clear();
    localStorage["sudoku-validator"] = saved;
  }, JSON.stringify({ addresses, shown: 2 }));
  await go(`${PAGE}?again`);
  assert.deepEqual([await cells(), await cell(0).isEditable()], [`534${PUZZLE.slice(3)}`, false]);
  await click("Redo");
  assert.equal(await cells(), `53.6${PUZZLE.slice(4)}`);
  for (let press = 0; press < 3; press++) await click("Undo");
  assert.equal(await cells(), EMPTY);
});

test("no board is lost, and a link shares one", async (t) => {
  const { page, cell, cells, status, click, go } = await start(t, `${PAGE}#clue=${PUZZLE}`);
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
  assert.deepEqual([await cells(), await status()], [played, "This link is damaged: the board is not 81 cells long."]);
  assert.match(await page.textContent("#damage"), /^clue=.*b.*53$/);
});

test("pasting", async (t) => {
  const { page, cell, cells, status } = await start(t);
  const grid = PUZZLE.replace(/.{9}/g, "Row: $&\n");
  await page.fill("#paste", `<b>title</b>\n${grid.replace("8...6", "8..6")}`);
  assert.deepEqual([await status(), await cells()], ["Line 5: this row has 8 cells, not 9.", EMPTY]);
  assert.deepEqual([await page.textContent("#damage"), await page.getAttribute("body", "class")], ["Row: 8..6...3", "error"]);
  await page.fill("#paste", "Only prose");
  assert.equal(await status(), "No board was found in that text.");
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

test("a second paste takes the place of the first, and a link keeps its clues and moves", async (t) => {
  const { page, cell, cells, paste } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("4");
  const [link, played] = [page.url(), await cells()];
  for (const text of [HARD, PUZZLE, HARD.slice(1), HARD]) await paste(text);
  assert.equal(await cells(), HARD);
  await paste(`Try this: ${link}.`);
  assert.deepEqual([await cells(), await cell(0).isEditable(), await cell(2).isEditable()], [played, false, true]);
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
    const { page, cell, cells, cursor } = await start(t, PAGE, options);
    const tap = (name) => page.locator("#keypad").getByRole("button", { name }).tap();
    for (const name of ["5", "Skip", "3", "9", "Erase"]) await tap(name);
    assert.equal(await cells(), "5.3".padEnd(81, "."));

    await page.goto(`${PAGE}#clue=${HARD}`);
    await page.getByText("Playing").waitFor();
    await cell(1).tap({ position: { x: 2, y: 10 } });
    await tap("6");
    assert.deepEqual([await cells(), await cursor()], [HARD.replace(".", "6"), 1]);
    await tap("Erase");
    assert.deepEqual([await cells(), await cell(1).getAttribute("inputmode")], [HARD, "none"]);
    const hintButton = await page.locator("#hint").boundingBox();
    await page.tap("#hint");
    assert.ok(hintButton.y + hintButton.height < 640);
    assert.deepEqual(await page.locator("#hint").boundingBox(), hintButton);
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
