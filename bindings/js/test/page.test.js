// Copying, playing, hints and pasting on the example page, in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";

import { generate, grade, hint, solve } from "sudoku-validator-wasm";

import { PUZZLE, open } from "./browser.js";
import { EMPTY, HARD, PAGE, start, withCell } from "./page.js";

/** Returns the cells for which `test(row, column, box)` is true. All three count from 1. */
const cellsWhere = (test) =>
  [...Array(81).keys()].filter((cell) => {
    const row = Math.floor(cell / 9);
    const column = cell % 9;
    return test(row + 1, column + 1, 3 * Math.floor(row / 3) + Math.floor(column / 3) + 1);
  });

test("a puzzle is typed digit after digit", async (t) => {
  const { page, cells, cursor, status, note, press } = await start(t);
  assert.deepEqual([await cells(), await cursor()], [EMPTY, 0]);
  assert.match(await status(), /^Empty/);
  await page.keyboard.type(PUZZLE);
  assert.deepEqual([await cells(), await status()], [PUZZLE, "Valid, with one solution. Level: easy."]);

  for (const takeBack of ["Backspace", "Control+z"]) {
    await press("1");
    assert.deepEqual([await cells(), await note()], [PUZZLE, "There is no cell left for that key."]);
    await press(takeBack);
    assert.deepEqual([await cells(), await note()], [PUZZLE, ""]);
  }
  await press("ArrowUp", "ArrowRight");
  assert.equal(await cursor(), 72);
});

test("while copying, each mark for an empty cell moves on, and any other key is refused with a message", async (t) => {
  const { page, cells, cursor, note } = await start(t);
  await page.keyboard.type("1 0.-_*xX?·•□×2");
  const typed = `1${".".repeat(13)}2`.padEnd(81, ".");
  assert.deepEqual([await cells(), await cursor()], [typed, 15]);
  for (const key of "o|é") {
    await page.keyboard.type(key);
    assert.deepEqual([await cells(), await cursor()], [typed, 15]);
    assert.equal(await note(), `“${key}” was not typed. Use 1 to 9, or 0 for an empty cell.`);
  }
});

test("while copying, Undo takes back exactly one key", async (t) => {
  const { page, cells, cursor, click, reload } = await start(t);
  await page.keyboard.type("53");
  for (const stray of [" ", "9", "a"]) {
    await page.keyboard.type(stray);
    await click("Undo");
    assert.deepEqual([await cells(), await cursor()], ["53".padEnd(81, "."), 2]);
  }
  await page.keyboard.type("  7   ");
  await reload();
  await click("Undo");
  await page.keyboard.type("  6");
  assert.equal(await cells(), PUZZLE.slice(0, 10).padEnd(81, "."));
});

test("Erase goes back over what was typed, but stays in a cell that was selected", async (t) => {
  const { page, cell, cells, cursor, click, press } = await start(t, `${PAGE}#player=${PUZZLE}`);
  await cell(2).click();
  await click("Erase");
  await press("Backspace", "ArrowLeft", "ArrowRight", "Backspace");
  assert.deepEqual([await cells(), await cursor()], [PUZZLE, 2]);
  await page.keyboard.type("4 ");
  await press("Backspace", "Backspace");
  assert.deepEqual([await cells(), await cursor()], [PUZZLE, 2]);
  await cell(4).click();
  await click("Erase");
  assert.deepEqual([await cells(), await cursor()], [withCell(PUZZLE, 4, "."), 4]);
  await cell(80).press("1");
  await press("Backspace");
  assert.equal((await cells())[80], ".");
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
  assert.equal(await note(), "This puzzle has no solution.");
  await click("Hint");
  assert.equal(await note(), "This is not a puzzle yet: the board has no solution.");
});

test("a new puzzle has its level, and its clues are fixed", async (t) => {
  const { page, cell, cells, status, note, click, look, press } = await start(t);
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    await click("New");
    await page.selectOption("#level", level);
    await click("New puzzle");
    assert.equal(grade(await cells()), level);
    assert.equal(await status(), `No digits clash. Level: ${level}.`);
  }
  const puzzle = await cells();
  const clue = puzzle.search(/\d/);
  const free = puzzle.indexOf(".");
  for (const key of ["Delete", "Backspace", "0", puzzle[clue] === "1" ? "2" : "1"]) {
    await cell(clue).focus();
    await press(key);
    assert.match(await note(), /is a clue/);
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
    assert.equal(await status(), "The page solved it, but there are other solutions too.");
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

test("Solve blames a wrong move, and not the puzzle", async (t) => {
  const { cell, cells, note, marked, click, visit } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  // The 1 clashes with nothing, and the 5 clashes with a clue.
  for (const digit of "15") {
    await cell(2).press(digit);
    await click("Solve");
    assert.deepEqual([await note(), await marked(".wrong")], [`A move is wrong: the ${digit} in r1c3.`, [2]]);
  }
  await click("Take back");
  await click("Solve");
  assert.equal(await cells(), solve(PUZZLE));

  await visit(`#clue=${"5".padEnd(81, "0")}&player=${"05".padEnd(81, "0")}`);
  await click("Solve");
  assert.match(await note(), /^A move is wrong/);
});

test("a copied puzzle is played with its clues fixed, and keeps its level", async (t) => {
  const { page, cell, cells, cursor, status, note, click, press } = await start(t);
  const puzzle = generate({ seed: 1, level: "expert" });
  await page.keyboard.type(puzzle.slice(0, 40));
  await click("Play it");
  assert.equal(await note(), "This is not a puzzle yet: the board has more than one solution.");
  await page.keyboard.type(puzzle.slice(40));
  assert.match(await page.textContent("#mode"), /^Copying/);
  await click("Play it");
  assert.match(await page.textContent("#mode"), /^Playing/);

  await press("7");
  assert.equal(await cursor(), puzzle.indexOf("."));
  await press("Backspace", "Backspace");
  assert.deepEqual([await cells(), await cursor()], [puzzle, puzzle.indexOf(".")]);
  for (const [index, digit] of [...solve(puzzle)].entries()) {
    if (puzzle[index] === ".") await cell(index).press(digit);
  }
  assert.deepEqual([await status(), await page.getAttribute("body", "class")], ["Solved. Level: expert.", "solved"]);
  await click("Edit clues");
  assert.deepEqual([await cells(), await cell(puzzle.search(/\d/)).isEditable()], [puzzle, true]);
});

test("after Clear, typing goes to the grid", async (t) => {
  const { page, cells, choose } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await choose("Clear");
  await page.keyboard.type("5 3");
  assert.equal(await cells(), "5.3".padEnd(81, "."));
});

test("a hint is shown before it is filled in, and its reason stays", async (t) => {
  const { cells, note, steps, marked, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const reason = [hint(PUZZLE).message];
  await click("Hint");
  assert.deepEqual([await note(), await steps(), await cells()], ["8 goes in r1c6.", reason, PUZZLE]);
  assert.deepEqual([await marked(".hinted"), await marked(".unit")], [[5], [3, 4, 5, 12, 13, 14, 21, 22, 23]]);
  await click("Fill it");
  assert.deepEqual([await cells(), await steps(), await marked(".hinted")], [PUZZLE.replace("7.", "78"), reason, [5]]);
  await click("Hint");
  assert.notDeepEqual(await steps(), reason);
});

test("the cursor goes to a hinted cell, and the digits that block the others stand out", async (t) => {
  const { cell, cells, marked, click, press } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await click("Hint");
  // These are the 8s in row 3 and in columns 4 and 5.
  assert.deepEqual(await marked(".blocker"), [20, 39, 76]);
  assert.equal(await cell(5).evaluate((input) => getComputedStyle(input).outlineStyle), "solid");
  await press("8");
  assert.equal(await cells(), PUZZLE.replace("7.", "78"));
});

test("wrong digits that clash with nothing stay secret until the player asks", async (t) => {
  const { cell, cells, cursor, status, note, marked, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const before = await status();
  await cell(3).press("2");
  await cell(2).press("1");
  await cell(10).press("4");
  assert.equal(await status(), before);
  await click("Hint");
  const names = "1 in r1c3, 2 in r1c4 and 4 in r2c2";
  assert.deepEqual(
    [await note(), await marked(".wrong"), await cursor()],
    [`3 moves are wrong: the ${names}.`, [2, 3, 10], 2],
  );
  await click("Take back");
  assert.deepEqual([await cells(), await note()], [PUZZLE, `Took back the ${names}.`]);
});

test("a step of a hint draws its own marks, and keeps what was struck before", async (t) => {
  const { page, steps, marked, candidates, click } = await start(t, `${PAGE}#clue=${HARD}`);
  const drawn = async () => [await candidates(".pattern"), await candidates(".struck"), await marked(".unit")];
  const struck = ["1:1", "7:1", "8:1"];
  const column8 = cellsWhere((row, column) => column === 8);
  await click("Hint");
  assert.match((await steps()).join("|"), /^Pointing pair: in box 2.*\|Hidden single/);
  assert.deepEqual(await drawn(), [["3:1", "5:1", "70:1"], struck, column8]);
  assert.ok(await page.getByText("r7c1 is row 7, column 1").isVisible());
  await click((await steps())[0]);
  assert.deepEqual(await drawn(), [["3:1", "5:1"], struck, cellsWhere((row, column, box) => row === 1 || box === 2)]);
  await click((await steps())[1]);
  assert.deepEqual(await drawn(), [["70:1"], struck, column8]);
});

test("a step shades the units that its text names, and no others", async (t) => {
  const { page, steps, marked, click, visit } = await start(t);
  // The cells of each pair lie in both a line and a box.
  const cases = [
    [
      ".61.3.92..7..4.3......6.5.1...7.24..1473568922.649....894623...6.5.742.97..9.56..",
      /^Naked pair.*row 2/,
      (row) => row === 2,
    ],
    [
      "24...7...8.1.3...29.....1..52..9..1663....8..1.746.52.465.8....3.2...6..71.....4.",
      /^Naked pair.*box 5/,
      (row, column, box) => box === 5,
    ],
    [
      ".....871.....71..21752.6.3....4139...61957.244.9682.719..7341...4.125....1.86924.",
      /^Hidden pair.*column 9/,
      (row, column) => column === 9,
    ],
    [
      ".9..1.7.857..9836118..3..4941..2....95.3....2.2.9.....745862..3.31..96.4.69143.75",
      /^Hidden pair.*box 5/,
      (row, column, box) => box === 5,
    ],
    [
      ".178...24..2.7..3..4...2.7...4...763...2.7.5.7....6.129..7.8.4..765.....4..62.3.7",
      /^Claiming/,
      (row, column, box) => column === 8 || box === 9,
    ],
    [
      "24..871.319.3.482..3.2.1.4....413...41..76.3.37..2941.7.3.42.81.217.83.4984135672",
      /^Swordfish/,
      (row, column) => [1, 4, 7].includes(row) || [2, 4, 8].includes(column),
    ],
    [
      "..145739249.63..1..3.91......3829.652..1.5.38...7.3..1...374...32.58617.7.8291..3",
      /^Naked single/,
      (row, column, box) => row === 2 || column === 9 || box === 3,
    ],
    ["75381..9281.2.93.7..23.781.167983...439625781528471936.71598..3..573.1.838.1.2579", /^Reveal/, () => false],
  ];
  for (const [puzzle, text, isShaded] of cases) {
    await visit(`#clue=${puzzle}`);
    await click("Hint");
    await page.locator("#steps button").first().click();
    assert.match((await steps())[0], text);
    assert.deepEqual(await marked(".unit"), cellsWhere(isShaded), String(text));
  }
});

test("a damaged paste shows its cause, and can be mended in the box", async (t) => {
  const { page, cells, click, paste, press } = await start(t);
  const message = async () => [await page.textContent("#cause"), await page.textContent("#damage")];
  const grid = PUZZLE.replace(/.{9}/g, "Row: $&\n");
  await paste(`<b>title</b>\n${grid.replace("8...6", "8..6")}`);
  assert.deepEqual(
    [await message(), await cells()],
    [["Line 5: this row has 8 cells, not 9.", "Row: 8..6...3"], EMPTY],
  );
  await page.focus("#paste");
  await paste("Only prose");
  assert.deepEqual(await message(), ["No board was found in that text.", ""]);
  await paste(`${PAGE}#clue=53`);
  assert.match((await message())[0], /^This link is damaged/);

  await paste(PUZZLE.slice(0, 80));
  await press("9", "9");
  assert.match((await message())[0], /82 cells/);
  await press("Backspace");
  assert.deepEqual([await message(), await cells()], [["", ""], EMPTY]);
  await click("Open");
  assert.equal(await cells(), PUZZLE);
});

test("after a good paste, the keyboard is on the board", async (t) => {
  const { page, cells, note, click, paste, press } = await start(t);
  // A phone's keyboard inserts the text without a paste event.
  for (const insert of [paste, (text) => page.keyboard.insertText(text)]) {
    await click("New");
    await page.focus("#paste");
    await insert(`${PUZZLE}\n${HARD}\n`);
    assert.deepEqual([await cells(), await note()], [PUZZLE, "The first of 2 boards is shown."]);
    await press("4");
    assert.equal(await cells(), withCell(PUZZLE, 2, "4"));
  }
});

test("a link keeps its clues and moves, whether it is followed or pasted", async (t) => {
  const { page, cell } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("4");
  await page.waitForURL(/player=004/);
  const followed = await start(t, page.url());
  const pasted = await start(t);
  await pasted.paste(`Try this: ${page.url()}.`);
  for (const friend of [followed, pasted]) {
    assert.equal(await friend.cells(), withCell(PUZZLE, 2, "4"));
    assert.deepEqual([await friend.cell(0).isEditable(), await friend.cell(2).isEditable()], [false, true]);
  }
});

test("a damaged link says so, and leaves the game alone", async (t) => {
  const { cells, note, visit } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await visit("#clue=<b>53");
  assert.equal(await cells(), PUZZLE);
  assert.match(await note(), /^This link is damaged: .*81/);
});

test("it goes on working while the browser refuses new addresses", async (t) => {
  const { page, cells, reload } = await start(t, `${PAGE}#player=${"5".padEnd(81, "0")}`);
  const refuse = () =>
    page.evaluate(
      () =>
        void (history.replaceState = () => {
          throw new DOMException("", "SecurityError");
        }),
    );
  await refuse();
  await page.keyboard.type("3  7");
  await reload();
  assert.equal(await cells(), "53..7".padEnd(81, "."));
  await refuse();
  await page.keyboard.type("1");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/player=530071/);
});

test("every control can be reached by keyboard alone", async (t) => {
  const { page, cells, cursor, status, press } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  async function stops(key, count) {
    const ids = [];
    for (let stop = 0; stop < count; stop++) {
      await press(key);
      ids.push(await page.evaluate(() => document.activeElement.id));
    }
    return ids.join();
  }
  assert.equal(await stops("Tab", 4), "undo,redo,hint,solve");
  await press("Space");
  assert.equal(await status(), "The page solved it. Level: easy.");
  assert.equal(await stops("Shift+Tab", 7), "hint,redo,undo,,play,open-games,open-new");
  await press("Enter");
  assert.equal(await stops("Tab", 2), "new,clear");
  await press("Enter", "5", "Shift+Tab", "Shift+Tab", "Enter", "7", "Escape");
  assert.deepEqual([await cells(), await cursor()], ["5".padEnd(81, "."), 1]);
  await press("Shift+Tab", "Shift+Tab", "Enter", "Tab", "Tab", "Enter");
  assert.equal(await cells(), solve(PUZZLE));
});

test("without WebAssembly, the page says so", async (t) => {
  const page = await open(t, PAGE);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.getByText(/could not start: .*WebAssembly/).waitFor();
  assert.ok(await page.isDisabled("#solve"));
});
