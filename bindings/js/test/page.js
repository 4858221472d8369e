// Serves the example page beside the installed package, and gives the tests a way to drive it.
import { cpSync, mkdtempSync } from "node:fs";
import process from "node:process";
import { after } from "node:test";

import { preview } from "vite";

import { LOCAL, open } from "./browser.js";

// Test files run at the same time, so each serves a copy of its own.
const site = mkdtempSync("site-");
cpSync("node_modules/sudoku-validator-wasm", site, { recursive: true, dereference: true });
cpSync(`${process.env.SOURCE}/bindings/js/example`, `${site}/example`, { recursive: true });
const server = await preview({ build: { outDir: site }, preview: { ...LOCAL, port: 0 } });
after(() => server.close());

export const PAGE = `${server.resolvedUrls.local[0]}example/`;
export const EMPTY = ".".repeat(81);
/** The next hint for this board is a pointing pair, and then a hidden single. */
export const HARD = "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57";

/** Returns a board's text with one cell changed. */
export const withCell = (board, cell, mark) => board.slice(0, cell) + mark + board.slice(cell + 1);

/** Opens the page in a fresh browser profile. */
export async function start(t, address = PAGE, options = {}) {
  return drive(await open(t, address, options));
}

async function drive(page) {
  const ready = () => page.waitForSelector("#controls:not([disabled])");
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const cells = () => page.$$eval("#grid input", (inputs) => inputs.map((input) => input.value || ".").join(""));
  const cell = (index) => page.locator("#grid input").nth(index);
  async function listGames() {
    await click("Games");
    return (await page.locator("#games .picture").allTextContents()).map((picture) => picture.replaceAll("\n", ""));
  }
  await ready();
  return {
    page,
    cell,
    cells,
    click,
    cursor: () => page.$$eval("#grid input", (inputs) => inputs.indexOf(document.activeElement)),
    status: () => page.textContent("#status"),
    note: () => page.textContent("#note"),
    steps: () => page.locator("#steps li").allTextContents(),
    reload: () => page.reload().then(ready),

    /** Loads the page afresh. The query makes the browser do so even if only the fragment differs. */
    visit: (fragment = "") => page.goto(`${PAGE}?${Math.random()}${fragment}`).then(ready),

    /** Opens another tab in the same profile. `script` runs there before the page does. */
    async newTab(address = PAGE, script = undefined, argument = undefined) {
      const tab = await page.context().newPage();
      if (script) await tab.addInitScript(script, argument);
      await tab.goto(address);
      return drive(tab);
    },

    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    /** Presses a button of the New dialog. */
    async choose(name) {
      await click("New");
      await click(name);
    },

    /** Pastes through the real clipboard, wherever the focus is. */
    async paste(text) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("Control+v");
    },

    /** Returns the boards in the list of games. */
    async games() {
      const boards = await listGames();
      await click("Close");
      return boards;
    },

    /** Opens the listed game that has this board. */
    async openGame(board) {
      const index = (await listGames()).indexOf(board);
      if (index < 0) throw new Error(`no listed game has the board ${board}`);
      await page.locator("#games button").nth(index).click();
    },

    /** Presses Undo for as long as it works, and returns every board on the way. */
    async undoAll() {
      const boards = [await cells()];
      while ((await page.getAttribute("#undo", "aria-disabled")) === "false") {
        await page.keyboard.press("Control+z");
        boards.push(await cells());
      }
      return boards;
    },

    /** Returns the cells that match a selector. */
    marked: (selector) =>
      page.$$eval(
        "#grid input",
        (inputs, selector) => inputs.flatMap((input, cell) => (input.matches(selector) ? [cell] : [])),
        selector,
      ),

    /** Returns the drawn candidates that match a selector, each as "cell:digit". */
    candidates: (selector) =>
      page.$$eval(
        ".marks",
        (cells, selector) =>
          cells.flatMap((marks, cell) =>
            [...marks.querySelectorAll(selector)].map((mark) => `${cell}:${mark.textContent}`),
          ),
        selector,
      ),

    /** Returns a cell's colour and font. */
    look: (index) =>
      cell(index).evaluate((input) => ["color", "font"].map((key) => getComputedStyle(input)[key]).join()),
  };
}
