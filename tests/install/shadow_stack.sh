# A program that links the static library keeps its shadow stack, and the shared library is marked
# for one too. Neither claims indirect branch tracking (IBT), unless Rust is asked to compile for it.
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "an x86-64 compiler"

# Usage: has_marks FILE MARKS
has_marks() {
    local marks
    marks=$(readelf --notes "$1" | sed -n 's/.*x86 feature: //p')
    [[ $marks == "$2" ]] || fail "$1 is marked for '$marks', not '$2'"
}

# Debian's own start-up files have no mark, so these links leave them out. The results are not run.
# Usage: link_program ARCHIVE
link_program() {
    "$CC" -fcf-protection -nostartfiles -Wl,--entry=main,--gc-sections -I"$SOURCE/include" \
        consumer/main.c "$1" -o program
}

link_program "$BUILD/libsudoku_validator.a"
has_marks program SHSTK

# These are the objects of the shared library: Rust's, and that of the empty C file.
"$CC" -shared -nostartfiles -o shared.so "$BUILD/sudoku_object.rust/sudoku_validator.o" \
    "$(find "$BUILD/CMakeFiles/sudoku_validator.dir" -name anchor.c.o -print -quit)"
has_marks shared.so SHSTK
