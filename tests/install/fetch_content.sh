# A CMake project fetches the sources from git, and the build leaves them clean.
make_origin
run_cmake_consumer -DFROM_GIT="file://$PWD/origin"
changes=$(git -C built/_deps/sudoku-validator-src status --porcelain)
[[ -z $changes ]] || fail "$changes"
