# The libraries build with no registry, beneath a Cargo workspace, and in a path with a comma.
echo '[workspace]' >Cargo.toml
copy_sources "third party, vendored"
mkdir empty
# The build must use the rustc that is beside the given cargo, and never run that cargo.
wrapper tools/cargo 'exit 1'
wrapper tools/rustc "touch '$PWD/used'; exec '$RUSTC' \"\$@\""
unset RUSTC

CARGO_HOME=$PWD/empty run_cmake_consumer -DFROM_FOLDER="$PWD/third party, vendored" -DSUDOKU_CARGO="$PWD/tools/cargo"
[[ -e used ]] || fail "another rustc was used"
