#!/usr/bin/env bash
# The .deb depends on libc alone, and its files work.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs dpkg-deb
"$CPACK" --config "$BUILD/CPackConfig.cmake" -G DEB -B packages
[[ $(dpkg-deb --field packages/*.deb Depends) == libc6 ]] || fail "other dependencies"
dpkg-deb --extract packages/*.deb root
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/root/usr"
