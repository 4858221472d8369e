#!/usr/bin/env bash
# On macOS and with MSVC, rustc follows the C toolchain, or the build stops and says why.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

cat >choose.cmake <<END
cmake_minimum_required(VERSION 3.20)
include("$SOURCE/cmake/RustTarget.cmake")
sudoku_rust_target(target)
sudoku_rust_environment(environment)
message("<\${target}> <\${environment}>")
END

# Usage: expect TEXT [VARIABLE=VALUE]...
expect() {
    local said settings=("${@:2}")
    said=$("$CMAKE" "${settings[@]/#/-D}" -P choose.cmake 2>&1) || true
    [[ $said == *"$1"* ]] || fail "$said"
}
mac=(APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_SYSTEM_PROCESSOR=arm64)
expect "<aarch64-apple-darwin> <>" "${mac[@]}"
expect "<x86_64-apple-darwin>" "${mac[@]}" CMAKE_OSX_ARCHITECTURES=x86_64
expect "<arm64e-apple-darwin>" "${mac[@]}" CMAKE_OSX_ARCHITECTURES=arm64e
expect "<i686-apple-darwin>" "${mac[@]}" CMAKE_OSX_ARCHITECTURES=i386 SUDOKU_RUST_TARGET=i686-apple-darwin
expect "but C is compiled for" "${mac[@]}" SUDOKU_RUST_TARGET=arm64e-apple-darwin
expect "but C is compiled for" "${mac[@]}" CMAKE_OSX_ARCHITECTURES=x86_64 SUDOKU_RUST_TARGET=aarch64-apple-darwin
expect "one architecture at a time" "${mac[@]}" CMAKE_OSX_ARCHITECTURES="arm64;x86_64"
expect "<MACOSX_DEPLOYMENT_TARGET=11.0>" "${mac[@]}" CMAKE_OSX_DEPLOYMENT_TARGET=11.0
expect "<IPHONEOS_DEPLOYMENT_TARGET=15.0>" "${mac[@]}" CMAKE_OSX_DEPLOYMENT_TARGET=15.0 CMAKE_SYSTEM_NAME=iOS

expect "<i686-pc-windows-msvc>" MSVC=1 CMAKE_C_COMPILER_ARCHITECTURE_ID=X86
expect "<x86_64-pc-windows-msvc>" MSVC=1 CMAKE_C_COMPILER_ARCHITECTURE_ID=x64
expect "<aarch64-pc-windows-msvc>" MSVC=1 CMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64
expect "but C is compiled for" MSVC=1 CMAKE_C_COMPILER_ARCHITECTURE_ID=X86 SUDOKU_RUST_TARGET=x86_64-pc-windows-msvc
