# The release's crates work together: for cargo, and as a CMake subdirectory.
for crate in "$DIST"/*.crate; do
    tar -xf "$crate"
done
ls sudoku-validator-{,core-,cli-}"$VERSION"/{README.md,LICENSE}
for crate in sudoku-validator-*/; do
    has_no_relative_links "$crate$(sed -n 's/^readme = "\(.*\)"/\1/p' "$crate/Cargo.toml")"
done
CARGO_TARGET_DIR=$BUILD/dist.cargo "$CARGO" install --quiet --debug --root . --path "sudoku-validator-cli-$VERSION" \
    --config "patch.crates-io.sudoku-validator-core.path='$PWD/sudoku-validator-core-$VERSION'"
run_command bin/sudoku-validator

mv "sudoku-validator-core-$VERSION" "sudoku-validator-$VERSION/core"
run_cmake_consumer -DFROM_FOLDER="$PWD/sudoku-validator-$VERSION"
