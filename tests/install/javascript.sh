#!/usr/bin/env bash
# The npm package is small, and passes its tests in Node.js and Chromium.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs npm chromium
needs_rust_target wasm32-unknown-unknown
copy_sources sources
npm pack ./sources/bindings/js
size=$(wc -c <"sudoku-validator-$VERSION.tgz")
echo "$size bytes"
# It holds the WebAssembly twice: for `import`, and for `require`.
((size <= 150000)) || fail "larger than 150 KB"

cp -R sources/bindings/js/test project
cd project || exit
npm install --no-audit --no-fund "../sudoku-validator-$VERSION.tgz"
npx publint --strict node_modules/sudoku-validator
npx attw "../sudoku-validator-$VERSION.tgz"
CHROMIUM=$(command -v chromium) node --test ./*.test.js
