# The release's npm package is small and sound. It works without Rust, in other tools and in Chromium.
needs npm chromium
without_rust
package=$DIST/sudoku-validator-wasm-$VERSION.tgz
size=$(wc -c <"$package")
echo "$size bytes"
# It holds the WebAssembly twice: for `import`, and for `require`.
((size <= 256 * 1024)) || fail "above 256 KB"

cp -R "$SOURCE/bindings/js/test" project
cd project || exit
# The tests import it by the name that it has in a clone.
npm install --no-audit --no-fund "$package" "sudoku-validator@file:$package"
node -e 'assert.deepEqual(Object.keys(require("sudoku-validator-wasm/package.json").scripts), ["prepack"])'
ls node_modules/sudoku-validator/{README.md,LICENSE,NOTICE-rust.html}
npx publint --strict node_modules/sudoku-validator
npx attw "$package"
CHROMIUM=$(command -v chromium) node --test ./*.test.js
