# The JavaScript module passes its tests.
needs npm
needs_rust_target wasm32-unknown-unknown
npm pack --silent "$SOURCE/bindings/js"
mkdir -p node_modules/sudoku-validator-wasm
tar -xf "sudoku-validator-wasm-$VERSION.tgz" -C node_modules/sudoku-validator-wasm --strip-components=1
cp "$SOURCE"/bindings/js/test/{package.json,boards.js,{module,input,cases}.test.js} .
node --test ./*.test.js
