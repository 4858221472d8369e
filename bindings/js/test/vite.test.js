// The installed package in Chromium, through Vite.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { build, createServer, preview } from "vite";

import { LOCAL as local, PUZZLE, open } from "./browser.js";

test("through Vite, in development and built", async (t) => {
  mkdirSync("app");
  writeFileSync(
    "app/index.html",
    `<p></p><script type="module">
      import { isValid } from "sudoku-validator-wasm";
      document.querySelector("p").append(isValid("${PUZZLE}"), isValid("${PUZZLE}1"));
    </script>`,
  );
  await build({ root: "app", logLevel: "error" });
  const development = await createServer({ root: "app", server: local });
  await development.listen();
  for (const server of [development, await preview({ root: "app", preview: local })]) {
    t.after(() => server.close());
    const page = await open(t, server.resolvedUrls.local[0]);
    assert.equal(await page.textContent("p:not(:empty)"), "truefalse");
  }
});
