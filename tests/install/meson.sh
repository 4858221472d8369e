# The manual's Meson snippet works.
needs meson ninja
copy_sources consumer/subprojects/sudoku-validator
{
    echo "project('game', 'c')"
    snippet embedding.md meson
} >consumer/meson.build
meson setup built consumer
meson compile -C built
run built/game static
has_only_what_it_calls built/game
