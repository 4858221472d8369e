// Starts the Chromium that the browser tests share.
import assert from "node:assert/strict";
import process from "node:process";
import { after } from "node:test";

import { chromium } from "playwright-core";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const LOCAL = { host: "127.0.0.1" };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Opens an address in a fresh browser profile. The test fails if a script in any of its tabs throws. */
export async function open(t, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}
