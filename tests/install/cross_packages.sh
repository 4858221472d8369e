# A cross build's command is linked by the whole C toolchain, and its packages name their machine.
needs clang qemu-aarch64 i686-linux-gnu-gcc musl-gcc dpkg-deb
for target in aarch64-unknown-linux-gnu i686-unknown-linux-gnu x86_64-unknown-linux-musl; do
    needs_rust_target $target
done

# Usage: package FOLDER [CMAKE_OPTION]...
package() {
    "$CMAKE" -S "$SOURCE" -B "$1" -DBUILD_TESTING=OFF "${@:2}"
    "$CMAKE" --build "$1" --parallel --target package
}

# Without its target, clang would link for this machine.
package arm -DSUDOKU_COMMAND=ON -DSUDOKU_RUST_TARGET=aarch64-unknown-linux-gnu \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu \
    -DCMAKE_SYSROOT=/ -DCMAKE_EXE_LINKER_FLAGS=-Wl,-rpath,/from/the/flags
[[ $(qemu-aarch64 -L /usr/aarch64-linux-gnu arm/sudoku-validator -V) == *"$VERSION" ]] || fail "a wrong version"
[[ $(readelf --dynamic arm/sudoku-validator) == */from/the/flags* ]] || fail "the flags were lost"
grep -q -- -Clink-arg=--sysroot=/ arm/CMakeFiles/sudoku_command.dir/build.make || fail "the sysroot was lost"
[[ $(dpkg-deb --field arm/*.deb Architecture) == arm64 ]] || fail "a wrong architecture"

refuses SUDOKU_RUST_TARGET "$CMAKE" -S "$SOURCE" -B unnamed -DCMAKE_C_COMPILER=i686-linux-gnu-gcc
package i686 -DCMAKE_C_COMPILER=i686-linux-gnu-gcc -DSUDOKU_RUST_TARGET=i686-unknown-linux-gnu
ls "i686/sudoku-validator-$VERSION-Linux-i686.tar.gz"

package musl -DCMAKE_C_COMPILER=musl-gcc -DSUDOKU_RUST_TARGET=x86_64-unknown-linux-musl
ls "musl/sudoku-validator-$VERSION-Linux-x86_64-musl.tar.gz"
[[ $(dpkg-deb --field musl/*.deb Depends) == musl ]] || fail "a wrong dependency"
