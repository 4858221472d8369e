# With BUILD_SHARED_LIBS=OFF, only the static library is installed, and every way to link names it.
needs pkg-config
"$CMAKE" -S "$SOURCE" -B library -DBUILD_SHARED_LIBS=OFF
"$CMAKE" --build library --parallel
"$CMAKE" --install library --prefix prefix
[[ $(find prefix -name 'libsudoku_validator*' -printf %f) == libsudoku_validator.a ]] || fail "other libraries"

"$CMAKE" -S consumer -B built -DCMAKE_PREFIX_PATH="$PWD/prefix"
"$CMAKE" --build built
# The program named `shared` links sudoku::validator.
run built/shared static
run built/static static

read -ra flags < <(PKG_CONFIG_LIBDIR=$PWD/prefix/$LIBDIR/pkgconfig pkg-config --cflags --libs sudoku-validator)
"$CC" consumer/main.c "${flags[@]}" -o plain
run ./plain static
