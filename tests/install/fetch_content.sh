#!/usr/bin/env bash
# A CMake project fetches the sources from git, and the build leaves them clean.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

make_origin
run_cmake_consumer -DFROM_GIT="file://$PWD/origin"
changes=$(git -C built/_deps/sudoku-validator-src status --porcelain)
[[ -z $changes ]] || fail "$changes"
