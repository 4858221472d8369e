# Builds a release for the tests that install its files. Its checksums are right.
needs git jq npm maturin cargo-bundle-licenses aarch64-linux-gnu-gcc x86_64-w64-mingw32-gcc dpkg-deb
(without_rust && refuses "make dist needs cargo" "$SOURCE/packaging/dist.sh" "$BUILD")
"$SOURCE/packaging/dist.sh" "$BUILD"
cd "$DIST" || exit
sha256sum --check SHA256SUMS
[[ $(grep -c "$VERSION" SHA256SUMS) == 11 && $(find . -type f | wc -l) == 12 ]] || fail "other files"
