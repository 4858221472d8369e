# A parent project's installation has our files only if it asks for them.
copy_sources vendored
# Usage: installed [CMAKE_OPTION]...
installed() {
    rm -rf prefix
    { run_cmake_consumer -DFROM_FOLDER="$PWD/vendored" "$@" && "$CMAKE" --install built --prefix prefix; } >&2
    find prefix -not -type d -printf '%f\n' | sort | xargs
}
echo 'install(TARGETS shared)' >>consumer/CMakeLists.txt
[[ $(installed) == shared ]] || fail "our files were installed"
[[ $(installed -DSUDOKU_INSTALL=ON) == *libsudoku_validator.a*sudoku_validator.h* ]] || fail "they were not"

snippet embedding.md cmake 3 >>consumer/CMakeLists.txt
files=$(installed -DSUDOKU_INSTALL=OFF)
[[ $files == "libsudoku_validator.so.1 libsudoku_validator.so.$VERSION shared" ]] || fail "$files"
LD_LIBRARY_PATH=prefix/lib:prefix/lib64 run prefix/bin/shared shared
