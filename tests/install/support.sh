# What the installation tests share. Each runs in an empty folder outside the checkout.
# shellcheck shell=bash

set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -R "$SOURCE/tests/install/consumer" .

fail() {
    echo "$*" >&2
    exit 1
}

needs() {
    command -v "$1" || { echo "SKIPPED: needs $1"; exit 77; }
}

# Installs through DESTDIR, then moves the tree to ./prefix, so that a recorded path would be wrong.
install_and_move() {
    DESTDIR=$PWD/staged "$CMAKE" --install "$BUILD" --strip --prefix /first/home
    mv staged/first/home prefix
}

# Runs a program built from consumer/main.c, whose link to the library must be `shared` or `static`.
run() {
    local program=$1 link=static
    [[ $(readelf --dynamic "$program") != *"[libsudoku_validator.so.1]"* ]] || link=shared
    [[ $link == "$2" ]] || fail "$program has a $link link"
    [[ $("$program") == "1 0 $VERSION" ]] || fail "$program gave a wrong answer"
}

# Builds consumer/ with the CMake options given, and runs both of its programs.
run_cmake_consumer() {
    "$CMAKE" -S consumer -B built "$@"
    "$CMAKE" --build built --parallel
    run built/shared shared
    run built/static static
}
