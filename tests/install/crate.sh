#!/usr/bin/env bash
# The crates' packages verify, and together work as a CMake subdirectory.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

copy_sources sources
"$CARGO" package --quiet --manifest-path sources/Cargo.toml --target-dir cargo \
    --package sudoku-validator --package sudoku-validator-core
for crate in cargo/package/*.crate; do
    tar -xf "$crate"
done
mv "sudoku-validator-core-$VERSION" "sudoku-validator-$VERSION/core"
run_cmake_consumer -DFROM_FOLDER="$PWD/sudoku-validator-$VERSION"
