# The archive links with no flags, beside other Rust code, and brings only what is called.
install_and_move
archive=prefix/$LIBDIR/libsudoku_validator.a

"$CC" -Iprefix/include consumer/main.c "$archive" -o plain
run ./plain static

# Usage: size_with EXPRESSION
size_with() {
    echo "int main(int c, char **v) { return $1; }" >sized.c
    "$CC" -include prefix/include/sudoku_validator.h sized.c "$archive" -Wl,--gc-sections -o sized
    size sized | awk 'NR == 2 { print $4 }'
}
growth=$(($(size_with 'sudoku_is_valid(*v) + sudoku_check(*v, c, 0, 0)') - $(size_with '**v + c')))
echo "validating adds $growth bytes"
((growth > 0 && growth < 10 * 1024)) || fail "not under 10 KB"

"$CC" -Iprefix/include "$SOURCE/examples/c/check_files.c" "$archive" -o every_call
[[ $(printf '%081d' 0 | ./every_call --solve) == *"ambiguous: 1"* ]] || fail "a wrong answer"

echo '#[no_mangle] pub extern "C" fn other(n: i32) { println!("{}", 100 / n) }' >other.rs
"$RUSTC" --crate-type staticlib other.rs
for archives in "$archive libother.a" "libother.a $archive"; do
    # shellcheck disable=SC2086
    "$CC" -Iprefix/include consumer/main.c -u other -u sudoku_read -u sudoku_solve $archives \
        -lpthread -ldl -o beside
    run ./beside static
done
