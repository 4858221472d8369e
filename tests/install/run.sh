# Runs one installation test, in an empty folder outside the checkout, with the functions below.
# Usage: run.sh NAME

set -euo pipefail

SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"
# CMake's folder goes last on the path, so that it hides no other tool.
PATH=$PATH:$(dirname "$CMAKE")
export WINEPREFIX=$BUILD/wine WINEDEBUG=-all
cp -R "$SOURCE/tests/install/consumer" .

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "SKIPPED: needs $*"
    exit 77
}

needs() {
    for tool; do
        command -v "$tool" || skip "$tool"
    done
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
    "$CMAKE" --build built --parallel 2 2>&1 | tee built/log
    ! grep -i warning built/log || fail "the build warned"
    run built/shared shared
    run built/static static
}

# Copies the sources, with changes not yet committed, into a folder.
copy_sources() {
    mkdir -p "$1"
    tar -c -C "$SOURCE" --exclude=target --exclude=node_modules \
        CMakeLists.txt Cargo.toml Cargo.lock LICENSE Makefile lib.mk README.md build.rs cbindgen.toml .gitignore \
        benches bindings cli cmake core docs examples include src tests | tar -x -C "$1"
}

# Makes ./origin a git repository of the sources.
make_origin() {
    needs git
    copy_sources origin
    git -C origin init --quiet --initial-branch=main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.com commit --quiet --no-gpg-sign -m Sources
}

needs_rust_target() {
    [[ -d $("$RUSTC" --print target-libdir --target "$1") ]] || skip "\`rustup target add $1\`"
}

# Takes every folder with a Rust tool off the path.
without_rust() {
    local folder folders
    IFS=: read -ra folders <<<"$PATH"
    PATH=$(for folder in "${folders[@]}"; do
        [[ -e $folder/cargo || -e $folder/rustc ]] || printf %s: "$folder"
    done)
    PATH=${PATH%:}
    unset RUSTC CARGO
    ! command -v cargo rustc || fail "Rust is still on the path"
}

# Checks that an installed command has the right version, and works.
run_command() {
    [[ $("$1" --version) == "sudoku-validator $VERSION" ]] || fail "$1 has a wrong version"
    [[ $("$1" generate | "$1" check --unique) == "unique: 1,"* ]] || fail "$1 gave a wrong answer"
}

# Prints a block of code from a page of the manual: its first in that language, or the one numbered.
# Usage: snippet PAGE LANGUAGE [NUMBER]
snippet() {
    awk -v opening="\`\`\`$2" -v wanted="${3-1}" \
        'seen == wanted && /^```/ { exit } seen == wanted; $0 == opening { seen++ }' "$SOURCE/docs/$1"
}

# Checks that a package has the licences of Rust's library, of its Unicode table, and of any crates.
# Usage: has_notices FOLDER [ONE_OF_THOSE_CRATES]
has_notices() {
    grep -q 'The Rust Project Developers' "$1/NOTICE-rust.html" || fail "no notice of Rust's"
    grep -q 'UNICODE LICENSE V3' "$1/NOTICE-unicode.txt" || fail "no Unicode licence"
    if [[ -n ${2-} ]]; then
        grep -q "package_name: $2$" "$1/NOTICE-crates.yml" || fail "no notice of $2's"
        grep -q WHATWG "$1/NOTICE-whatwg.txt" || fail "no notice of encoding_rs's tables"
    fi
    ! grep -r 'NOT FOUND' "$1" || fail "a licence was not found"
}

# Checks that each relative link on these Markdown pages leads to a file.
has_live_links() {
    local page link
    for page; do
        while read -r link; do
            [[ -e $(dirname "$page")/$link ]] || fail "$page has a dead link to $link"
        done < <(relative_links "$page")
    done
}

# Checks that a page for a registry has no relative link, since the registry would drop it.
has_no_relative_links() {
    local links
    [[ -s $1 ]] || fail "$1 is missing"
    links=$(relative_links "$1")
    [[ -z $links ]] || fail "$1 has relative links: $links"
}

relative_links() {
    grep -oP '(\]\(|src=")\K(?!https://)[^)"#]+' "$1" || true
}

# Checks that a program that only validates has none of the library's other code.
has_only_what_it_calls() {
    local symbols
    symbols=$(nm "$1")
    [[ $symbols == *sudoku_is_valid* && $symbols != *sudoku_solve* ]] || fail "$1 has the whole library"
}

# Checks that a command fails, and that what it prints contains the message.
# Usage: refuses MESSAGE COMMAND...
refuses() {
    local said
    said=$("${@:2}" 2>&1) && fail "no error from ${*:2}"
    [[ $said == *"$1"* ]] || fail "$said"
}

# Writes a program that runs this line of shell. Usage: wrapper PATH LINE
wrapper() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"
}

# Writes game.c, which needs no C library. Its function `failures` calls every export, and returns
# the number of wrong answers.
write_game() {
    {
        cat "$SOURCE/tests/c/calls.h"
        echo '#define CALL(name, max_kb, test) count += !(test);'
        echo 'int failures(void) { int count = 0; EVERY_CALL return count; }'
    } >game.c
}

# shellcheck source=/dev/null
source "$SOURCE/tests/install/$1.sh"
