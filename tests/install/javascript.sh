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
((size <= 60000)) || fail "larger than 60 KB"

cp -R sources/bindings/js/test project
cd project || exit
npm install --no-audit --no-fund "../sudoku-validator-$VERSION.tgz"
CHROMIUM=$(command -v chromium) node --test
