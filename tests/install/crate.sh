#!/usr/bin/env bash
# The crate's package verifies, and works as a CMake subdirectory.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

"$CARGO" package --quiet --locked --allow-dirty --manifest-path "$SOURCE/Cargo.toml" --target-dir cargo
tar -xf "cargo/package/sudoku-validator-$VERSION.crate"
run_cmake_consumer -DFROM_FOLDER="$PWD/sudoku-validator-$VERSION"
