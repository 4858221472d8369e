#!/usr/bin/env bash
# On macOS, rustc follows CMAKE_OSX_ARCHITECTURES, or the build stops and says why.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

cat >choose.cmake <<END
cmake_minimum_required(VERSION 3.20)
include("$SOURCE/cmake/RustTarget.cmake")
sudoku_rust_target(target)
message("<\${target}>")
END

# Usage: expect TEXT ARCHITECTURES [RUST_TARGET]
expect() {
    local said
    said=$("$CMAKE" -DAPPLE=1 -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 \
        -DCMAKE_OSX_ARCHITECTURES="$2" -DSUDOKU_RUST_TARGET="${3-}" -P choose.cmake 2>&1) || true
    [[ $said == *"$1"* ]] || fail "$said"
}
expect "<aarch64-apple-darwin>" ""
expect "<x86_64-apple-darwin>" x86_64
expect "<aarch64-apple-darwin>" arm64 aarch64-apple-darwin
expect "but C is compiled for" x86_64 aarch64-apple-darwin
expect "one architecture at a time" "arm64;x86_64"
