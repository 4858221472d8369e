#!/usr/bin/env bash
# A CMake project finds the installed package.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

install_and_move
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
