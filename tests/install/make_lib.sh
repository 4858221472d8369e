#!/usr/bin/env bash
# The manual's lines for a foreign Makefile work, with no CMake, cargo or registry.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

copy_sources consumer/sudoku-validator
mkdir tools
for tool in cmake cargo python3; do
    printf '#!/bin/sh\nexit 1\n' >tools/$tool
    chmod +x tools/$tool
done
export PATH=$PWD/tools:$PATH
cd consumer || exit
snippet embedding.md make >Makefile
make game
run ./game static

"$CC" -Isudoku-validator/include main.c -Lsudoku-validator/build/lib -lsudoku_validator -o shared
LD_LIBRARY_PATH=sudoku-validator/build/lib run ./shared shared
