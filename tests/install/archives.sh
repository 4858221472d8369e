# The release's source tarball builds, and its archives work where they are unpacked, without Rust.
needs aarch64-linux-gnu-gcc qemu-aarch64 x86_64-w64-mingw32-gcc wine
name=sudoku-validator-$VERSION
for archive in "$DIST/$name"{.tar.gz,-Linux-x86_64.tar.gz,-Linux-aarch64.tar.gz,-Windows-x86_64.zip}; do
    "$CMAKE" -E tar xf "$archive"
done
for prefix in "$name"-*; do has_notices "$prefix/share/doc/sudoku-validator"; done
run_cmake_consumer -DFROM_FOLDER="$PWD/$name"
rm -r built

without_rust
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/$name-Linux-x86_64"

# Usage: run_on PREFIX SYSTEM COMPILER EMULATOR...
run_on() {
    "$CMAKE" -S consumer -B "$2" -DCMAKE_PREFIX_PATH="$PWD/$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3"
    "$CMAKE" --build "$2"
    for program in "$2"/{shared,static}*; do
        [[ $("${@:4}" "$program" | tr -d '\r') == "1 0 $VERSION" ]] || fail "$program gave a wrong answer"
    done
}
run_on "$name-Linux-aarch64" Linux aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu
export WINEPATH=$PWD/$name-Windows-x86_64/bin
run_on "$name-Windows-x86_64" Windows x86_64-w64-mingw32-gcc wine
