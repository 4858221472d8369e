// The example page loses no work: through reloads, several tabs, failing storage and old saves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { generate } from "sudoku-validator-wasm";

import { PUZZLE } from "./browser.js";
import { EMPTY, HARD, PAGE, start, withCell } from "./page.js";

/**
 * What the pages of releases 1.2 to 1.4 left in storage after several games in Chromium. For each,
 * `games` has the last board of every game and `shown` the board that was left on the page, whose
 * address was `link`. `edited` is a board on which Edit clues was pressed.
 */
const OLD_SAVES = JSON.parse(readFileSync(new URL("old-saves.json", import.meta.url), "utf8"));
const OLD_KEY = "sudoku-validator";
const LINK = `${PAGE}#clue=${PUZZLE}`;
const PLAYED = withCell(PUZZLE, 2, "4");

const sorted = (boards) => [...boards].sort();

/** Opens the page in a profile whose storage holds only this text, under the key of the old releases. */
async function startWithOldSave(t, text, storage = "localStorage") {
  const tab = await start(t);
  await tab.page.evaluate(
    ([storage, key, text]) => {
      localStorage.clear();
      sessionStorage.clear();
      window[storage][key] = text;
    },
    [storage, OLD_KEY, text],
  );
  return tab;
}

/** Runs in the page, and fills localStorage until not one more character fits. */
function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {
      // The next round tries half as much.
    }
  }
}

/**
 * Waits until a tab lists exactly these boards. Chromium passes one tab's writes to the others a
 * moment later, so the first look may be too early.
 */
async function assertListed(tab, boards) {
  let listed;
  for (let attempt = 0; attempt < 50; attempt++) {
    listed = sorted(await tab.games());
    if (listed.join() === sorted(boards).join()) break;
  }
  assert.deepEqual(listed, sorted(boards));
}

test("Undo takes back Clear and New puzzle, even after a reload", async (t) => {
  const { cell, cells, click, choose, reload } = await start(t, LINK);
  await cell(2).press("4");
  for (const mistake of ["Clear", "New puzzle"]) {
    await choose(mistake);
    await reload();
    assert.notEqual(await cells(), PLAYED);
    await click("Undo");
    assert.equal(await cells(), PLAYED);
  }
});

test("a game that was cleared in a closed tab is in the list, and Undo stays within its tab", async (t) => {
  const other = await start(t, `${PAGE}#clue=${HARD}`);
  const closed = await other.newTab(LINK);
  await closed.cell(2).press("4");
  await closed.choose("Clear");
  await assertListed(other, [HARD, PLAYED]);
  await closed.page.close();

  await other.cell(1).press("6");
  await other.reload();
  assert.deepEqual(await other.undoAll(), [withCell(HARD, 1, "6"), HARD]);
  await other.openGame(PLAYED);
  assert.deepEqual([await other.cells(), await other.cell(0).isEditable()], [PLAYED, false]);
});

test("the next visit continues the last game, which stays one entry in the list", async (t) => {
  const first = await start(t, LINK);
  await first.cell(2).press("4");
  await first.page.goto("about:blank");
  const next = await first.newTab();
  assert.deepEqual([await next.undoAll(), await next.cursor()], [[PLAYED], 2]);
  await next.press("1");
  await next.reload();
  await next.press("2");
  assert.deepEqual(await next.games(), [withCell(PUZZLE, 2, "2")]);
});

test("one game that is played differently in two tabs keeps both boards", async (t) => {
  const first = await start(t, LINK);
  const second = await first.newTab(LINK);
  await Promise.all([first, second].map((tab) => tab.cell(2).focus()));
  await Promise.all([first.page.keyboard.type("12121214"), second.page.keyboard.type("21212121")]);
  await assertListed(first, [PLAYED, withCell(PUZZLE, 2, "1")]);
  await second.page.close();
  await assertListed(await first.newTab(), [PLAYED, withCell(PUZZLE, 2, "1")]);
});

test("a tab keeps its save when another tab takes up its game and changes a move", async (t) => {
  const first = await start(t, LINK);
  await first.cell(2).press("4");
  const second = await first.newTab(`${PAGE}#clue=${HARD}`);
  await assertListed(second, [HARD, PLAYED]);
  await second.openGame(PLAYED);
  await second.cell(3).press("6");
  await assertListed(second, [HARD, withCell(PLAYED, 3, "6")]);
  await second.cell(2).press("1");
  await assertListed(second, [HARD, PLAYED, `5316${PUZZLE.slice(4)}`]);
});

test("undoing through a game to an earlier one leaves its moves in the list", async (t) => {
  const { cell, games, undoAll, visit } = await start(t, `${PAGE}#clue=${HARD}`);
  await visit(`#clue=${PUZZLE}`);
  await cell(2).press("4");
  assert.deepEqual(await undoAll(), [PLAYED, PUZZLE, HARD]);
  await cell(1).press("6");
  assert.deepEqual(await games(), [withCell(HARD, 1, "6"), PLAYED]);
});

test("Play it brings back the moves, however the clues were corrected", async (t) => {
  const corrected = withCell(PUZZLE, 3, "6");
  const first = await start(t, LINK);
  await first.cell(2).press("4");
  async function assertMovesReturn(tab) {
    assert.deepEqual([await tab.cells(), await tab.note()], [corrected, "Play it brings back your moves."]);
    await tab.click("Play it");
    assert.equal(await tab.cells(), withCell(corrected, 2, "4"));
    assert.deepEqual([await tab.cell(2).isEditable(), await tab.cell(3).isEditable()], [true, false]);
    await tab.click("Edit clues");
  }
  await first.click("Edit clues");
  await first.cell(3).press("6");
  await first.reload();
  await assertMovesReturn(first);
  for (const text of [corrected, `${PAGE}#clue=${corrected}`]) {
    await first.paste(text);
    await assertMovesReturn(first);
  }
  await first.page.waitForURL(/#player=5306/);
  const bookmark = first.page.url();
  await first.page.goto("about:blank");
  await assertMovesReturn(await first.newTab());
  await assertMovesReturn(await first.newTab(bookmark));
});

test("another puzzle that is pasted during Edit clues leaves the moves with their own", async (t) => {
  const { cell, cells, note, click, paste, openGame } = await start(t, LINK);
  await cell(2).press("4");
  await click("Edit clues");
  const another = generate({ seed: 1, level: "hard" });
  await paste(another);
  assert.match(await note(), /Your moves are kept under Games/);
  await click("Play it");
  assert.equal(await cells(), another);
  await openGame(PUZZLE);
  await click("Play it");
  assert.equal(await cells(), PLAYED);
});

test("the level menu follows the game through a reload", async (t) => {
  const { page, click, choose, reload } = await start(t);
  await click("New");
  await page.selectOption("#level", "hard");
  await click("New puzzle");
  await reload();
  assert.equal(await page.inputValue("#level"), "hard");
  await choose("Clear");
  await reload();
  assert.equal(await page.inputValue("#level"), "hard");
});

test("when storage is full, the page says so, keeps its older saves and recovers", async (t) => {
  const { page, cell, cells, games, press, reload, visit } = await start(t, `${PAGE}#clue=${HARD}`);
  await visit(`#clue=${PUZZLE}`);
  await page.evaluate(fillStorage);
  await cell(2).press("4");
  await reload();
  assert.match(await page.textContent("#unsaved"), /not saving/);
  assert.deepEqual([await cells(), await games()], [PLAYED, [PLAYED, HARD]]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press("1");
  assert.deepEqual([await page.textContent("#unsaved"), await games()], ["", [withCell(PUZZLE, 2, "1"), HARD]]);
});

test("when storage is switched off, the page says so, and its address and list still work", async (t) => {
  const { page, cell, cells, choose, openGame, reload } = await (
    await start(t)
  ).newTab(LINK, () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await cell(2).press("4");
  assert.match(await page.textContent("#unsaved"), /not saving/);
  await choose("Clear");
  await openGame(PLAYED);
  await page.waitForURL(/player=004/);
  await reload();
  assert.equal(await cells(), PLAYED);
});

test("a damaged save is reported and left alone, and costs no other game", async (t) => {
  const { page, cell, cells, games, reload, visit } = await start(t, `${PAGE}#clue=${HARD}`);
  await visit(`#clue=${PUZZLE}`);
  await cell(2).press("4");
  await page.waitForURL(/player=004/);
  const damaged = ["{", "null", '{"state":{}}', '{"state":{"address":"clue=53"}}'];
  await page.evaluate((texts) => {
    texts.forEach((text, index) => localStorage.setItem(`sudoku-validator/4/damaged${index}`, text));
    sessionStorage["sudoku-validator/4"] = '{"entries":[],"shown":3}';
  }, damaged);
  await reload();
  assert.deepEqual([await cells(), await games()], [PLAYED, [PLAYED, HARD]]);
  assert.equal(await page.textContent("#games-note"), "4 damaged saves could not be read in full.");
  const stored = await page.evaluate(() => Object.values(localStorage));
  assert.ok(damaged.every((text) => stored.includes(text)));
});

for (const [release, old] of Object.entries(OLD_SAVES)) {
  test(`the link and every saved game of ${release} open`, async (t) => {
    const tab = await startWithOldSave(t, JSON.stringify(old.localStorage));
    await tab.visit();
    assert.deepEqual([await tab.cells(), await tab.cell(1).isEditable()], [old.shown, false]);
    assert.equal(await tab.page.evaluate((key) => localStorage[key], OLD_KEY), undefined);

    const listed = await tab.games();
    assert.deepEqual(
      old.games.filter((board) => !listed.includes(board)),
      [],
    );
    // The list has an entry for each game and not for each move. An edited game may have two.
    assert.ok(listed.length <= old.games.length + (old.edited ? 2 : 0), listed.join("\n"));
    if (old.edited && !listed.includes(old.edited)) {
      await tab.click("Games");
      await tab.page.getByText("Editing clues, 1 move kept").click();
      await tab.click("Play it");
      assert.equal(await tab.cells(), old.edited);
    }
    assert.equal(await (await start(t, PAGE + old.link)).cells(), old.shown);
  });
}

test("a tab that is reloaded into this release keeps its own history", async (t) => {
  for (const old of [OLD_SAVES["1.3"], OLD_SAVES["1.4"]]) {
    const tab = await startWithOldSave(t, JSON.stringify(old.sessionStorage), "sessionStorage");
    await tab.reload();
    assert.equal(await tab.cells(), old.shown);
    await tab.click("Redo");
    // The first game was played in another tab.
    const own = old.games.slice(1);
    const reached = await tab.undoAll();
    assert.deepEqual(
      [...own, old.edited].filter((board) => !reached.includes(board)),
      [],
    );
  }
});

test("an old history with many games keeps them all", async (t) => {
  const puzzles = Array.from({ length: 120 }, (_, seed) => generate({ seed }));
  const addresses = puzzles.map((puzzle) => `clue=${puzzle.replaceAll(".", "0")}`);
  const tab = await startWithOldSave(t, JSON.stringify({ addresses, shown: 119 }));
  await tab.visit();
  assert.deepEqual(await tab.games(), puzzles.reverse());
});

test("an old save stays in storage until there is room for its games", async (t) => {
  const old = OLD_SAVES["1.2"];
  const tab = await startWithOldSave(t, JSON.stringify(old.localStorage));
  await tab.page.evaluate(fillStorage);
  await tab.visit();
  assert.deepEqual(sorted(await tab.games()), sorted(old.games));
  await tab.page.evaluate(() => {
    localStorage.removeItem("filler");
    sessionStorage.clear();
  });
  await tab.visit();
  assert.deepEqual(sorted(await tab.games()), sorted(old.games));
});

test("an old save that is cut short still opens the games that are left in it", async (t) => {
  const old = OLD_SAVES["1.2"];
  const tab = await startWithOldSave(t, JSON.stringify(old.localStorage).slice(0, -12));
  await tab.visit();
  assert.deepEqual(sorted(await tab.games()), sorted(old.games.filter((board) => board !== old.shown)));
  assert.match(await tab.page.textContent("#games-note"), /^1 damaged save /);

  const unreadable = await startWithOldSave(t, "[");
  await unreadable.visit();
  assert.equal(await unreadable.cells(), EMPTY);
});
