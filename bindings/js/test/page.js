// Serves the example page as it is, and drives it.
import { cpSync } from "node:fs";
import process from "node:process";
import { after } from "node:test";

import { preview } from "vite";

import { LOCAL, open } from "./browser.js";

cpSync("node_modules/sudoku-validator", "site", { recursive: true });
cpSync(`${process.env.SOURCE}/bindings/js/example`, "site/example", { recursive: true });
const server = await preview({ build: { outDir: "site" }, preview: LOCAL });
after(() => server.close());
export const PAGE = `${server.resolvedUrls.local[0]}example/`;
export const HARD = "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57";
export const EMPTY = ".".repeat(81);

export async function start(t, address = PAGE, options = {}) {
  return drive(await open(t, address, options));
}

async function drive(page) {
  const ready = () => page.waitForSelector("#controls:not([disabled])");
  await ready();
  const cell = (index) => page.locator("#grid input").nth(index);
  const cells = () => page.$$eval("#grid input", (all) => all.map((it) => it.value || ".").join(""));
  return {
    page,
    cell,
    cells,
    async newTab(address) {
      const tab = await page.context().newPage();
      await tab.goto(address);
      return drive(tab);
    },
    /** Every board on the way. */
    async undoAll() {
      const seen = [await cells()];
      while ((await page.getAttribute("#undo", "aria-disabled")) === "false") {
        await page.click("#undo");
        seen.push(await cells());
      }
      return seen;
    },
    go: (address) => (address ? page.goto(address) : page.reload()).then(ready),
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
