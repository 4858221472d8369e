// Compiles the C library to WebAssembly, and writes it into wasm.js as base64 text. Unlike a .wasm
// file, a module needs no fetch, file system or bundler plugin, so it loads the same way everywhere.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const target = "wasm32-unknown-unknown";
const flags = "--quiet --locked --package sudoku-validator --no-default-features --profile wasm";
execFileSync("cargo", ["build", ...flags.split(" "), "--target", target, "--target-dir", "target"], {
  stdio: "inherit",
});
const wasm = readFileSync(`target/${target}/wasm/sudoku_validator.wasm`, "base64");
writeFileSync("wasm.js", `export default "${wasm}";\n`);
copyFileSync("../../LICENSE", "LICENSE");
// These are the types of index.cjs, which the `prepack` script bundles next, for `require`.
copyFileSync("types.d.ts", "types.d.cts");
