# C that is compiled to WebAssembly links every export, with no C library.
needs clang wasm-ld llvm-ar node
needs_rust_target wasm32-unknown-unknown
copy_sources sudoku-validator
write_game

run_game() {
    node -e 'const code = new WebAssembly.Module(fs.readFileSync("game.wasm"));
        assert.equal(new WebAssembly.Instance(code).exports.failures(), 0)'
    rm game.wasm
}
snippet embedding.md console 2 | sed 's/^\$ //' | bash -e
run_game

"$CMAKE" -S sudoku-validator -B built -DSUDOKU_RUST_TARGET=wasm32-unknown-unknown \
    -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=wasm32
"$CMAKE" --build built
clang --target=wasm32 -nostdlib -Wl,--no-entry,--export=failures,-z,stack-size=524288 \
    -Isudoku-validator/include game.c built/libsudoku_validator.a -o game.wasm
run_game
