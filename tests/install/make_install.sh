# `make` and `make install` need no C++ compiler, and build no example or test. An older make finds
# CMake too.
needs make-4.2
copy_sources sources
CXX=false make-4.2 -C sources COMMAND=OFF
CXX=false make-4.2 -C sources install COMMAND=OFF PREFIX="$PWD/prefix"
[[ ! -e sources/build/tools ]] || fail "another CMake was fetched"
[[ -z $(find sources/build -path '*/examples/*.o' -o -path '*/tests/*.o') ]] || fail "a test was built"
grep -q '^CMAKE_BUILD_TYPE:STRING=Release$' sources/build/CMakeCache.txt || fail "not a release build"
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
