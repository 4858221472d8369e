// The example page in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";
import { generate, grade, hint, solve } from "sudoku-validator";

import { PUZZLE, open } from "./browser.js";
import { EMPTY, HARD, PAGE, start } from "./page.js";

test("a puzzle is typed digit after digit", async (t) => {
  const { page, cells, cursor, status, note, press } = await start(t);
  assert.deepEqual([await cells(), await cursor()], [EMPTY, 0]);
  assert.match(await status(), /^Empty/);
  await page.keyboard.type(PUZZLE.replace("..", "0 "));
  assert.deepEqual([await cells(), await status()], [PUZZLE, "Valid, with one solution. Level: easy."]);

  // There is no cell left for the 1.
  await press("1", "a", "Shift+X", "Enter");
  assert.deepEqual([await cells(), await note()], [PUZZLE, "There is no cell left for that key."]);
  await press("Backspace");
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
    assert.equal(await status(), `No digits clash. Level: ${level}.`);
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
  await press("Backspace");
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

test("the cursor goes to a hinted cell, and the digits that block the others stand out", async (t) => {
  const { cell, cells, marked, click, press } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await click("Hint");
  // The 8s in row 3 and in columns 4 and 5.
  assert.deepEqual(await marked(".blocker"), [20, 39, 76]);
  assert.equal(await cell(5).evaluate((it) => getComputedStyle(it).outlineStyle), "solid");
  await press("8");
  assert.equal(await cells(), PUZZLE.replace("7.", "78"));
});

test("wrong digits that clash with nothing are told only by Hint", async (t) => {
  const { cell, cells, cursor, status, note, marked, click } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const before = await status();
  await cell(3).press("2");
  await cell(2).press("1");
  await cell(10).press("4");
  assert.equal(await status(), before);
  await click("Hint");
  const names = "1 in r1c3, 2 in r1c4 and 4 in r2c2";
  assert.deepEqual([await note(), await marked(".wrong"), await cursor()], [`The ${names} are wrong.`, [2, 3, 10], 2]);
  await click("Take back");
  assert.deepEqual([await cells(), await note()], [PUZZLE, `Took back the ${names}.`]);
});

test("each step of a hint shades its own units, and keeps what was struck before", async (t) => {
  const { page, steps, marked, candidates, click, go } = await start(t, `${PAGE}#clue=${HARD}`);
  const where = (test) => [...Array(81).keys()].filter((cell) => test(Math.floor(cell / 9) + 1, (cell % 9) + 1));
  const drawn = async () => [await candidates(".pattern"), await candidates(".struck"), await marked(".unit")];
  const [struck, column8] = [["1:1", "7:1", "8:1"], where((_, column) => column === 8)];
  await click("Hint");
  assert.match((await steps()).join("|"), /^Pointing pair: in box 2.*\|Hidden single/);
  assert.deepEqual(await drawn(), [["3:1", "5:1", "70:1"], struck, column8]);
  assert.ok(await page.getByText("r7c1 is row 7, column 1").isVisible());
  await click((await steps())[0]);
  assert.deepEqual(await drawn(), [["3:1", "5:1"], struck, where((row, column) => row === 1 || (row < 4 && column > 3 && column < 7))]);
  await click((await steps())[1]);
  assert.deepEqual(await drawn(), [["70:1"], struck, column8]);

  await go(`${PAGE}?x-wing#clue=75826.3.4.6...872..9.7.3865985136472437892..662147593884.3..6.751.68724..76..4.8.`);
  await click("Hint");
  await click((await steps())[0]);
  assert.deepEqual(await marked(".unit"), where((row, column) => [2, 9].includes(row) || [4, 9].includes(column)));
});

test("moves come back after the clues are edited", async (t) => {
  const { cell, cells, click, go } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("4");
  await click("Edit clues");
  await go();
  await cell(3).press("6");
  await click("Play it");
  assert.deepEqual([await cells(), await cell(2).isEditable(), await cell(3).isEditable()], [`5346${PUZZLE.slice(4)}`, true, false]);
});

test("while copying, typing goes on where it left off", async (t) => {
  const { page, cells, click, go } = await start(t);
  await page.keyboard.type("53  9");
  await click("Undo");
  await page.keyboard.type("7 ");
  await go();
  await page.keyboard.type("  8");
  await click("Undo");
  await page.keyboard.type(" 6");
  assert.equal(await cells(), PUZZLE.slice(0, 10).padEnd(81, "."));
});

test("it goes on working while the browser refuses new addresses", async (t) => {
  const { page, cells, go } = await start(t, `${PAGE}#player=${"5".padEnd(81, "0")}`);
  const refuse = () => page.evaluate(() => void (history.replaceState = () => { throw new DOMException("", "SecurityError"); }));
  await refuse();
  await page.keyboard.type("3  7");
  await go();
  assert.equal(await cells(), "53..7".padEnd(81, "."));
  await refuse();
  await page.keyboard.type("1");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/player=530071/);
});

for (const [width, height] of [[1366, 641], [375, 553], [844, 390]]) {
  test(`in a window of ${width}x${height}, the board and the message are both in view`, async (t) => {
    const { page, cell, click, go } = await start(t, `${PAGE}#clue=${HARD}`, { viewport: { width, height } });
    async function assertInView(message) {
      const [board, words] = [await page.locator("#grid").boundingBox(), await page.locator(message).boundingBox()];
      for (const it of [board, words]) assert.ok(it.y >= 0 && it.y + it.height <= height && it.x + it.width <= width, message);
      assert.ok(words.x >= board.x + board.width || words.y >= board.y + board.height, `${message} is under the board`);
    }
    await click("Hint");
    await assertInView("#steps");
    await go(`${PAGE}#clue=.${solve(PUZZLE).slice(1)}`);
    await page.locator("#keys").scrollIntoViewIfNeeded();
    await cell(0).press("5");
    await assertInView(".solved #status");
    await page.locator("#keys").scrollIntoViewIfNeeded();
    await go(`${PAGE}#clue=53`);
    await assertInView(".error #status");
  });
}

test("its colours need no light-dark(), which iOS 16 lacks", () => {
  assert.doesNotMatch(readFileSync("site/example/page.css", "utf8"), /light-dark/);
});

test("each tab keeps its own game, and the next visit has both", async (t) => {
  const first = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const second = await first.newTab(`${PAGE}#clue=${HARD}`);
  await first.cell(2).press("4");
  const played = await first.cells();
  await first.click("Clear");
  await second.cell(1).press("6");
  await first.go();
  await first.click("Undo");
  await second.go();
  assert.deepEqual([await first.cells(), await second.cells()], [played, HARD.replace(".", "6")]);

  const later = await first.newTab(PAGE);
  const seen = await later.undoAll();
  assert.ok(seen[0] === (await second.cells()) && seen.includes(played));
});

test("a cleared game outlasts its tab, and another tab's moves and reloads", async (t) => {
  const other = await start(t, `${PAGE}#clue=${HARD}`);
  const closed = await other.newTab(`${PAGE}#clue=${PUZZLE}`);
  await closed.cell(2).press("4");
  const played = await closed.cells();
  await closed.click("Clear");
  await closed.page.close();
  for (let round = 0; round < 52; round++) {
    await other.cell(1).press(String(1 + (round % 9)));
    await (round % 2 ? other.go() : other.press("Control+z"));
  }
  assert.ok((await (await other.newTab(PAGE)).undoAll()).includes(played));
});

test("the games that release 1.3 saved open whole", async (t) => {
  const { page, go, undoAll } = await start(t);
  const [hard, clue] = [HARD, PUZZLE].map((board) => `clue=${board.replaceAll(".", "0")}`);
  const moved = `${clue}&player=${"004".padEnd(81, "0")}`;
  await page.evaluate((saved) => {
    sessionStorage.clear();
    localStorage["sudoku-validator"] = saved;
  }, JSON.stringify({ addresses: [clue, moved], shown: 1, left: [[0.25, hard], [0.5, moved]] }));
  await go(`${PAGE}?again`);
  assert.deepEqual(await undoAll(), [`534${PUZZLE.slice(3)}`, PUZZLE, HARD]);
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
  const { page, cell, cells, status, paste } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  await cell(2).press("4");
  const [link, played] = [page.url(), await cells()];
  for (const text of [HARD, PUZZLE, HARD.slice(1), HARD]) await paste(text);
  assert.equal(await cells(), HARD);
  for (const text of [PUZZLE.slice(1), `${PUZZLE}1`]) await paste(text);
  assert.match(await status(), /82 cells/);
  await paste(`Try this: ${link}.`);
  assert.deepEqual([await cells(), await cell(0).isEditable(), await cell(2).isEditable()], [played, false, true]);
});

test("by keyboard alone", async (t) => {
  const { page, status, press } = await start(t, `${PAGE}#clue=${PUZZLE}`);
  const stops = [];
  for (let stop = 0; stop < 9; stop++) {
    await press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.id));
  }
  assert.equal(stops.join(), "undo,redo,hint,solve,play,level,new,clear,paste");
  await press(...Array(5).fill("Shift+Tab"), "Enter");
  assert.deepEqual([await status(), await page.getAttribute("body", "class")], ["The page solved it. Level: easy.", ""]);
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
