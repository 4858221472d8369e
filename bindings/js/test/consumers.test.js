// The installed package under `require`, Jest and TypeScript.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import * as sudoku from "sudoku-validator-wasm";

/** Runs a command in a new project that has these files, and returns what it prints. */
function run(folder, files, [program, ...args]) {
  mkdirSync(folder);
  for (const [name, text] of Object.entries({ "package.json": "{}", ...files })) {
    writeFileSync(`${folder}/${name}`, text);
  }
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("require, in a Node.js that cannot require an ES module", () => {
  const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
  const main = 'console.log(Object.keys(require("sudoku-validator-wasm")).sort().join())';
  const names = run("common", { "main.js": main }, [process.execPath, ...flags, "main.js"]);
  assert.equal(names.trim(), Object.keys(sudoku).join());
});

for (const environment of ["node", "jsdom"]) {
  test(`a Jest project in the ${environment} environment`, () => {
    const spec = `const { generate, grade, read } = require("sudoku-validator-wasm");
      test("a board", () => expect(grade(read(generate({ level: "hard" }))[0].board)).toBe("hard"));
      test("an error", () => expect(read("é".padEnd(81, "1."))[0].error).toMatch("é"));`;
    run(`jest-${environment}`, { "it.spec.js": spec }, ["../node_modules/.bin/jest", "--env", environment]);
  });
}

test("the types narrow, and allow callbacks", () => {
  const main = `import { conflicts, countSolutions, generate, grade, hint } from "sudoku-validator-wasm";
    import { isSolution, isValid, read, solve } from "sudoku-validator-wasm";
    const texts: string[] = read("").map((item) => (item.error ? item.error : item.board));
    const others: string[] = read("").map((item) => (item.error === undefined ? item.board : ""));
    const solutions: (string | null)[] = texts.filter(isValid).map(solve);
    const broken: string[][][] = others.map(conflicts);
    const counts: number[] = [...texts.map(countSolutions), countSolutions("", { limit: 5, boxWidth: 3 })];
    const won: boolean = isSolution([1, undefined, null, "."], 5n);
    const level = grade("");
    const next = hint("");
    const said: string = typeof level === "string" ? level : level.message;
    const digit: number = next && "digit" in next ? next.digit : 0;
    const rows: number[][] | null = solve(generate({ size: 6 }), { effort: 9 });
    const text: string = generate({ seed: 1, clues: 30 });
    // @ts-expect-error
    countSolutions("", 5);
    // @ts-expect-error
    isValid("", { width: 3 });`;
  const tsc = "../node_modules/.bin/tsc --strict --noEmit --module nodenext main.mts main.cts";
  run("typed", { "main.mts": main, "main.cts": main }, tsc.split(" "));
});
