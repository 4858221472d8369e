# The release's npm package is small and sound. It works without Rust, in other tools and in Chromium.
needs npm chromium
without_rust
package=$DIST/sudoku-validator-wasm-$VERSION.tgz
size=$(wc -c <"$package")
echo "$size bytes"
# The package holds the WebAssembly twice: for `import`, and for `require`.
((size <= 320 * 1024)) || fail "above 320 KB"

cp -R "$SOURCE/bindings/js/test" project
cd project || exit
npm install --no-audit --no-fund "$package"
node -e 'assert.deepEqual(Object.keys(require("sudoku-validator-wasm/package.json").scripts), ["prepack"])'
installed=node_modules/sudoku-validator-wasm
ls $installed/LICENSE
has_notices $installed
has_no_relative_links $installed/README.md
npx publint --strict $installed
npx attw "$package"
CHROMIUM=$(command -v chromium) node --test ./*.test.js
