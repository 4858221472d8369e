# The JavaScript module passes its tests.
needs npm
needs_rust_target wasm32-unknown-unknown
npm pack --silent "$SOURCE/bindings/js"
mkdir -p node_modules/sudoku-validator
tar -xf "sudoku-validator-$VERSION.tgz" -C node_modules/sudoku-validator --strip-components=1
cp "$SOURCE"/bindings/js/test/{package.json,{module,cases}.test.js} .
node --test ./*.test.js
