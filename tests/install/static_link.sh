#!/usr/bin/env bash
# The archive links with no flags, beside other Rust code, and brings only what is called.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

install_and_move
archive=prefix/$LIBDIR/libsudoku_validator.a

"$CC" -Iprefix/include consumer/main.c "$archive" -o plain
run ./plain static
symbols=$(nm plain)
[[ $symbols == *sudoku_is_valid* ]] || fail "the program has no symbols to judge by"
[[ $symbols != *solve* && $symbols != *sudoku_read* ]] || fail "uncalled code was linked"

"$CC" -Iprefix/include "$SOURCE/examples/c/check_files.c" "$archive" -o every_member
[[ $(printf '%081d' 0 | ./every_member --solve) == *"ambiguous: 1"* ]] || fail "a wrong answer"

echo '#[no_mangle] pub extern "C" fn other(n: i32) { println!("{}", 100 / n) }' >other.rs
"$(dirname "$CARGO")/rustc" --crate-type staticlib other.rs
for archives in "$archive libother.a" "libother.a $archive"; do
    # shellcheck disable=SC2086
    "$CC" -Iprefix/include consumer/main.c -u other -u sudoku_read -u sudoku_solve $archives \
        -lpthread -ldl -o beside
    run ./beside static
done
