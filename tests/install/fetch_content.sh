#!/usr/bin/env bash
# A CMake project fetches the sources from git, and the build leaves them clean.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs git
# A copy, so that changes not yet committed are tested too.
mkdir origin
cp -R "$SOURCE"/{CMakeLists.txt,Cargo.*,LICENSE,build.rs,cmake,docs,include,src,tests} origin
git -C origin init --quiet --initial-branch=main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.com commit --quiet --no-gpg-sign -m Sources

run_cmake_consumer -DFROM_GIT="file://$PWD/origin"
changes=$(git -C built/_deps/sudoku-validator-src status --porcelain)
[[ -z $changes ]] || fail "$changes"
