#!/usr/bin/env bash
# Runs the reader of COMMIT and that of the working tree on the same texts, and prints every text
# for which they differ in a board, a position or a message. It fails if there is any.

set -euo pipefail

if [ $# -ne 2 ]; then
    echo "usage: $0 COMMIT BUILD_FOLDER" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/../.." && pwd)
commit=$(git -C "$root" rev-parse --verify "$1^{commit}")
mkdir -p "$2"
build=$(cd "$2" && pwd)/compare_reader

# The base has the commit's code, but the working tree's samples and comparison, so that both
# programs make the same texts. Keeping the files' dates lets cargo reuse an earlier build.
base=$build/$commit
rm -rf "$base/tree"
mkdir -p "$base/tree"
git -C "$root" archive "$commit" | tar -x -C "$base/tree"
tar -c -C "$root" core/tests docs/layouts.md tests/compare_reader | tar -x -C "$base/tree"

manifest=tests/compare_reader/Cargo.toml
cargo build --quiet --release --manifest-path "$base/tree/$manifest" --target-dir "$base/target"
cargo build --quiet --release --manifest-path "$root/$manifest" --target-dir "$build/target"

"$base/target/release/compare-reader" print | "$build/target/release/compare-reader" compare
