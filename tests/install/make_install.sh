#!/usr/bin/env bash
# `make install` needs no C++ compiler and builds no test.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

copy_sources sources
PATH=$(dirname "$CMAKE"):$PATH CXX=false make -C sources install COMMAND=OFF PREFIX="$PWD/prefix"
[[ -z $(find sources/build -name 'test_*' -type f -perm -u+x) ]] || fail "a test was built"
grep -q '^CMAKE_BUILD_TYPE:STRING=Release$' sources/build/CMakeCache.txt || fail "not a release build"
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
