#!/usr/bin/env bash
# The .tar.gz works where it is unpacked.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

"$CPACK" --config "$BUILD/CPackConfig.cmake" -G TGZ -B packages
mkdir prefix
tar -xf packages/*.tar.gz -C prefix --strip-components=1
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
