#!/usr/bin/env bash
# The libraries build with no registry, beneath a Cargo workspace, and in a path with a comma.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

echo '[workspace]' >Cargo.toml
copy_sources "third party, vendored"
mkdir empty tools
# A cargo that cannot run, beside the rustc that is to be used.
printf '#!/bin/sh\nexit 1\n' >tools/cargo
printf '#!/bin/sh\ntouch "%s/used"\nexec "%s" "$@"\n' "$PWD" "$RUSTC" >tools/rustc
chmod +x tools/*
unset RUSTC

for lto in thin false; do
    CARGO_HOME=$PWD/empty CARGO_NET_OFFLINE=true CARGO_PROFILE_RELEASE_LTO=$lto \
        run_cmake_consumer -DFROM_FOLDER="$PWD/third party, vendored" -DSUDOKU_CARGO="$PWD/tools/cargo"
    rm used built/sudoku-validator/sudoku_object.rust/*.o
done
