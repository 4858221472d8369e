#!/usr/bin/env bash
# Tests other machines under emulators, from x86-64 Linux. `.ci/install` lists what this needs.
# Usage: cross.sh BUILD_FOLDER

set -euo pipefail
build=$(realpath -m "$1")
cd "$(dirname "$0")/.."

# Runs the core's tests under an emulator. The reader's long tests are left to the host, since the
# reader has no code that is particular to one CPU.
# Usage: rust_tests ARCHITECTURE EMULATOR [TEST_FILTER]...
rust_tests() {
    local target=$1-unknown-linux-gnu
    cargo test --locked --tests --package sudoku-validator-core --target "$target" \
        --config "target.$target.linker='$1-linux-gnu-gcc'" --config "target.$target.runner='$2'" \
        -- --skip properties:: --skip read::tests "${@:3}"
}

# Usage: c_tests RUST_TARGET TOOLCHAIN_PREFIX EMULATOR SYSTEM
c_tests() {
    cmake -S . -B "$build/$1" -DSUDOKU_RUST_TARGET="$1" -DCMAKE_SYSTEM_NAME="$4" \
        -DCMAKE_C_COMPILER="$2-gcc" -DCMAKE_CXX_COMPILER="$2-g++" \
        -DCMAKE_CROSSCOMPILING_EMULATOR="${3// /;}"
    cmake --build "$build/$1" --parallel
    ctest --test-dir "$build/$1" --output-on-failure
}

# Runs the Rust and the C tests for a Linux machine. Its arguments are those of rust_tests.
linux() {
    echo "== $1 under $2"
    rust_tests "$@"
    c_tests "$1-unknown-linux-gnu" "$1-linux-gnu" "$2" Linux
}

linux aarch64 "qemu-aarch64 -L /usr/aarch64-linux-gnu"
linux i686 "qemu-i386 -L /usr/i686-linux-gnu"
linux x86_64 "qemu-x86_64 -cpu qemu64" --skip x86::avx

echo "== x86_64 with AVX but not AVX2, then with AVX2 that the system has not enabled"
rust_tests x86_64 "qemu-x86_64 -cpu max,-avx2" cpuid
rust_tests x86_64 "qemu-x86_64 -cpu max,-xsave" cpuid

echo "== armv7 under qemu-arm"
c_tests armv7-unknown-linux-gnueabihf arm-linux-gnueabihf "qemu-arm -L /usr/arm-linux-gnueabihf" Linux

echo "== targets with no vector registers or no floating-point unit, which are only built"
for target in x86_64-unknown-none x86_64-unknown-uefi aarch64-unknown-none-softfloat thumbv6m-none-eabi; do
    cargo build --quiet --locked --release --package sudoku-validator-core --target $target
    make "$build/lib-$target/rust/sudoku_validator.o" BUILD="$build" RUST_TARGET=$target
done

echo "== Cortex-M4 under qemu-system-arm"
cpu=(-mcpu=cortex-m4 -mthumb -mfloat-abi=hard)
CFLAGS="${cpu[*]}" cmake -S . -B "$build/cortex-m" -DSUDOKU_RUST_TARGET=thumbv7em-none-eabihf \
    -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
cmake --build "$build/cortex-m"
archive=$build/cortex-m/libsudoku_validator.a
arm-none-eabi-gcc "${cpu[@]}" -Wall -Wextra -Werror -Iinclude tests/bare_metal/main.c "$archive" \
    --specs=rdimon.specs -Wl,--section-start=.vectors=0,-z,noexecstack -o "$build/cortex-m/test"
timeout 60 qemu-system-arm -machine mps2-an386 -display none -semihosting -kernel "$build/cortex-m/test"
for calls in "-u sudoku_check" "-Wl,--gc-keep-exported,--whole-archive"; do
    # shellcheck disable=SC2086
    arm-none-eabi-gcc "${cpu[@]}" -nostartfiles $calls "$archive" -o "$build/cortex-m/flash" \
        -Wl,--no-whole-archive,--gc-sections,--entry=sudoku_is_valid,-z,noexecstack
    arm-none-eabi-size "$build/cortex-m/flash"
done

echo "== Windows under wine"
export WINEPREFIX=$build/wine WINEDEBUG=-all
mkdir -p "$WINEPREFIX"
# Wine is started once for all the tests. Otherwise a test would take the messages that it prints on
# starting for a program's output.
wineserver --persistent=60
wineboot --init
c_tests x86_64-pc-windows-gnu x86_64-w64-mingw32 wine Windows
