#!/usr/bin/env bash
# A program builds from pkg-config's flags alone.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs pkg-config
install_and_move
export PKG_CONFIG_LIBDIR=$PWD/prefix/$LIBDIR/pkgconfig

pkg-config --exact-version="$VERSION" sudoku-validator
[[ $(pkg-config --variable=prefix sudoku-validator) -ef prefix ]] || fail "a wrong prefix"
read -ra flags < <(pkg-config --cflags --libs sudoku-validator)
"$CC" consumer/main.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=prefix/$LIBDIR run ./shared shared

read -ra flags < <(pkg-config --cflags --libs --static sudoku-validator)
"$CC" consumer/main.c -Wl,-Bstatic "${flags[@]}" -Wl,-Bdynamic -o static
run ./static static
