#!/usr/bin/env bash
# Builds a release for the tests that install its files. Its checksums are right.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs git npm maturin aarch64-linux-gnu-gcc x86_64-w64-mingw32-gcc dpkg-deb
PATH=$(dirname "$CMAKE"):$PATH "$SOURCE/packaging/dist.sh" "$BUILD"
cd "$DIST" || exit
sha256sum --check SHA256SUMS
[[ $(grep -c "$VERSION" SHA256SUMS) == 11 && $(find . -type f | wc -l) == 12 ]] || fail "other files"
