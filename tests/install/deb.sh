#!/usr/bin/env bash
# The .deb keeps Debian's policy, and its files work.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs dpkg-deb lintian
"$CPACK" --config "$BUILD/CPackConfig.cmake" -G DEB -B packages
[[ $(dpkg-deb --field packages/*.deb Depends) =~ ^libc6(, libgcc-s1)?$ ]] || fail "other dependencies"
lintian --allow-root --fail-on error packages/*.deb
dpkg-deb --extract packages/*.deb root
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/root/usr"
if [[ $HAS_COMMAND == ON ]]; then
    run_command root/usr/bin/sudoku-validator
    gzip --test root/usr/share/man/man1/sudoku-validator.1.gz
fi
