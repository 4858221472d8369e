# Plain clang builds both libraries with MSVC's ABI, and a program runs on each under wine.
needs clang lld-link llvm-dlltool llvm-rc ninja wine x86_64-w64-mingw32-gcc
needs_rust_target x86_64-pc-windows-msvc
# Without Microsoft's SDK, these import libraries stand for its C runtime.
import_library() {
    printf '%s\n' "LIBRARY $1.dll" EXPORTS "${@:2}" >"$1.def"
    llvm-dlltool -m i386:x86-64 -d "$1.def" -l "$1.lib"
}
import_library ucrtbase memcmp memcpy memmove memset strnlen abort __CxxFrameHandler3
import_library ntdll __chkstk
runtime=("$PWD/ucrtbase.lib" "$PWD/ntdll.lib")
CFLAGS='' "$CMAKE" -S "$SOURCE" -B built -G Ninja -DBUILD_TESTING=OFF -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=x86_64-pc-windows-msvc \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_MSVC_RUNTIME_LIBRARY= \
    -DCMAKE_C_STANDARD_LIBRARIES="${runtime[*]}" -DCMAKE_SHARED_LINKER_FLAGS=-Wl,/noentry
"$CMAKE" --build built

write_game
clang --target=x86_64-pc-windows-msvc -Wall -Wextra -Werror -I"$SOURCE/include" -c game.c -o game.obj
for library in sudoku_validator sudoku_validator_static; do
    lld-link /entry:failures /subsystem:console game.obj built/$library.lib "${runtime[@]}" /out:built/game.exe
    wine built/game.exe
done

# With MinGW, the build chooses Rust's GNU target. An empty sysroot lacks that target, so the error
# shows the choice.
RUSTFLAGS="--sysroot=$PWD" refuses "rustup target add x86_64-pc-windows-gnu" \
    "$CMAKE" -S "$SOURCE" -B mingw -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
