# With zig for Apple's compiler, the libraries link, and a program will find the installed one.
needs llvm-otool-14 llvm-install-name-tool-14
python3 -m ziglang version || skip ziglang
needs_rust_target aarch64-apple-darwin
wrapper tools/cc 'exec python3 -m ziglang cc -target aarch64-macos "$@"'
# Usage: links PROGRAM LIBRARY
links() { [[ $(llvm-otool-14 -L "$1") == *$'\t'"$2 ("* ]] || fail "$(llvm-otool-14 -L "$1")"; }

mac=(
    "$CMAKE" -S "$SOURCE" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 -DCMAKE_AR="$(command -v llvm-ar)"
    -DCMAKE_C_COMPILER="$PWD/tools/cc" -DCMAKE_CXX_COMPILER=NOTFOUND -DCMAKE_RANLIB="$(command -v llvm-ranlib)"
    -DCMAKE_INSTALL_NAME_TOOL="$(command -v llvm-install-name-tool-14)" -DCMAKE_OSX_DEPLOYMENT_TARGET=13.0
)
refuses "but C is compiled for" "${mac[@]}" -B other -DSUDOKU_RUST_TARGET=x86_64-apple-darwin
refuses "one architecture at a time" "${mac[@]}" -B both -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64" \
    -DCMAKE_C_COMPILER_FORCED=ON
"${mac[@]}" -B built
"$CMAKE" --build built --parallel
[[ $(llvm-otool-14 -l built/sudoku_object.rust/*.o) == *"minos 13.0"* ]] || fail "another version of macOS"
"$CMAKE" --install built --prefix prefix
tools/cc -Iprefix/include "$SOURCE/examples/c/validate.c" -Lprefix/lib -lsudoku_validator -o validate
links validate "$PWD/prefix/lib/libsudoku_validator.1.dylib"

# `make lib` builds for rustc's host, so this wrapper makes rustc say that its host is a Mac.
copy_sources vendored
wrapper tools/rustc "[ \"\$2\" != host-tuple ] && exec '$RUSTC' \"\$@\"; echo aarch64-apple-darwin"
make -C vendored lib RUSTC="$PWD/tools/rustc" CC="$PWD/tools/cc" AR=llvm-ar
tools/cc -Ivendored/include consumer/main.c -Lvendored/build/lib -lsudoku_validator -o shared
links shared @rpath/libsudoku_validator.dylib
tools/cc -Ivendored/include consumer/main.c vendored/build/lib/libsudoku_validator.a -Wl,-dead_strip
