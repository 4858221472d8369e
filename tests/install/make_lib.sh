# The manual's lines for a foreign Makefile work, with no CMake, cargo or registry.
copy_sources consumer/sudoku-validator
for tool in cmake cargo python3; do wrapper tools/$tool 'exit 1'; done
export PATH=$PWD/tools:$PATH
cd consumer || exit
snippet embedding.md make >Makefile
make game VERSION=3.1 NAME=game LIB=-lm BUILD=debug
run ./game static
has_only_what_it_calls game

"$CC" -Isudoku-validator/include main.c -Lsudoku-validator/build/lib -lsudoku_validator -o shared
LD_LIBRARY_PATH=sudoku-validator/build/lib run ./shared shared

# With nothing changed, nothing is built. New flags for the C compiler link the shared library again.
[[ $(make -C sudoku-validator lib) == *"Nothing to be done"* ]] || fail "a needless rebuild"
make -C sudoku-validator lib LDFLAGS=-Wl,-rpath,/from/the/flags
[[ $(readelf --dynamic sudoku-validator/build/lib/libsudoku_validator.so) == */from/the/flags* ]] ||
    fail "the new LDFLAGS were ignored"

# New flags for rustc compile the library again. These are the manual's, which add the mark for IBT.
if [[ $("$CC" -dumpmachine) == x86_64-* ]]; then
    (cd sudoku-validator && snippet embedding.md console | sed 's/^\$ //' | bash -e)
    "$CC" -fcf-protection -nostartfiles -Wl,--entry=main -Isudoku-validator/include main.c \
        sudoku-validator/build/lib/libsudoku_validator.a -o hardened
    [[ $(readelf --notes hardened) == *"IBT, SHSTK"* ]] || fail "the new RUSTFLAGS were ignored"
    make game
fi

# A newer release is built again, even if it is unpacked with its own older dates.
sed -i 's/^version = .*/version = "9.8.7"/' sudoku-validator/Cargo.toml
touch -d 2001-01-01 sudoku-validator/Cargo.toml
make game
VERSION=9.8.7 run ./game static
