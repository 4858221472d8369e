#!/usr/bin/env bash
# The release's npm package is small and sound. It works without Rust, in other tools and in Chromium.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs npm chromium
without_rust
package=$DIST/sudoku-validator-$VERSION.tgz
size=$(wc -c <"$package")
echo "$size bytes"
# It holds the WebAssembly twice: for `import`, and for `require`.
((size <= 160000)) || fail "larger than 160 KB"

cp -R "$SOURCE/bindings/js/test" project
cd project || exit
npm install --no-audit --no-fund "$package"
ls node_modules/sudoku-validator/{README.md,LICENSE}
npx publint --strict node_modules/sudoku-validator
npx attw "$package"
CHROMIUM=$(command -v chromium) node --test ./*.test.js
