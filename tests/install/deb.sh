# The release's .deb names the libc that it needs, and its files work without Rust.
needs dpkg-deb lintian
without_rust
[[ $(dpkg-deb --field "$DIST"/*.deb Depends) == "libc6 (>= 2."*"), libgcc-s1 (>= "* ]] || fail "other dependencies"
lintian --allow-root --fail-on error "$DIST"/*.deb
dpkg-deb --extract "$DIST"/*.deb root
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/root/usr"
run_command root/usr/bin/sudoku-validator
gzip --test root/usr/share/man/man1/sudoku-validator.1.gz
has_notices root/usr/share/doc/sudoku-validator clap
