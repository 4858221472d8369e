// The installed package in Chromium: under the example page, and through Vite.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import process from "node:process";
import { after, test } from "node:test";

import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const local = { host: "127.0.0.1" };
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Opens a path at phone width, for the length of a test. */
async function open(t, server, path = "") {
  const page = await browser.newPage({ viewport: { width: 320, height: 640 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await page.close();
    await server.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(server.resolvedUrls.local[0] + path);
  return page;
}

test("the example page, served as it is", async (t) => {
  cpSync("node_modules/sudoku-validator", "site", { recursive: true });
  cpSync(`${process.env.SOURCE}/bindings/js/example`, "site/example", { recursive: true });
  const page = await open(t, await preview({ build: { outDir: "site" }, preview: local }), "example/");
  const status = () => page.textContent("#status");
  const cells = () => page.$$eval("#grid input", (all) => all.map((it) => it.value || ".").join(""));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  assert.equal(await status(), "Valid, with one solution.");
  assert.ok(await page.$eval("html", (html) => html.scrollWidth <= html.clientWidth));

  await page.fill("#paste", PUZZLE.replace(/.{9}/g, "Row: $&\n"));
  assert.equal(await cells(), PUZZLE);
  await press(...Array(4).fill("Shift+Tab"), "ArrowRight", "ArrowRight", "5");
  assert.equal(await status(), "Not valid: a digit stands twice in a row and a box.");
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);
  await press("1");
  assert.equal(await status(), "Valid, with no solution.");
  await press("Backspace", "Tab", "Enter");
  assert.deepEqual([await status(), (await cells()).slice(0, 9)], ["Solved.", "534678912"]);
  await press("Tab", "Enter");
  assert.equal((await cells()).replaceAll(".", "").length, 32);

  await page.fill("#paste", `<b>title</b>\n${PUZZLE.slice(1)}`);
  assert.match(await status(), /^Line 2: /);
});

test("through Vite, in development and built", async (t) => {
  mkdirSync("app");
  writeFileSync(
    "app/index.html",
    `<p></p><script type="module">
      import { isValid } from "sudoku-validator";
      document.querySelector("p").append(isValid("${PUZZLE}"), isValid("${PUZZLE}1"));
    </script>`,
  );
  await build({ root: "app", logLevel: "error" });
  const development = await (await createServer({ root: "app", server: local })).listen();
  for (const server of [development, await preview({ root: "app", preview: local })]) {
    assert.equal(await (await open(t, server)).textContent("p:not(:empty)"), "truefalse");
  }
});
