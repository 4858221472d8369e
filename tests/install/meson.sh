#!/usr/bin/env bash
# The manual's Meson snippet works.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs meson ninja
copy_sources consumer/subprojects/sudoku-validator
{ echo "project('game', 'c')"; snippet embedding.md meson; } >consumer/meson.build
export PATH
PATH=$(dirname "$CMAKE"):$PATH
meson setup built consumer
meson compile -C built
run built/game static
