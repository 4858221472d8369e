include(interface.cmake)
include(examples.cmake)
# The tests so far need only a C and a C++ compiler. The label `c` selects them.
get_directory_property(c_tests TESTS)
set_tests_properties(${c_tests} PROPERTIES LABELS c)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

sudoku_expect(rust_game COMMAND ${SUDOKU_CARGO} run --quiet --locked --example game
  --manifest-path ${PROJECT_SOURCE_DIR}/Cargo.toml -- ${CMAKE_CURRENT_BINARY_DIR}/valid.txt
  PRINTS "r1c3 could be {1, 2, 4}\n 5 .3..3. .*The solution:\n5 3 4 . 6 7 8")

if(UNIX AND SUDOKU_CARGO)
  add_subdirectory(cdylib EXCLUDE_FROM_ALL)
else()
  sudoku_skip(cdylib "cargo, on a Unix host")
endif()

if(NOT builds_shared)
  sudoku_skip(languages "the shared library")
  sudoku_skip(install "the shared library")
  return()
endif()

if(UNIX)
  include(languages.cmake)
else()
  sudoku_skip(languages "a Unix host")
endif()

# Adds the test install/<name>.sh for each name, with this label. Each says so if it lacks a tool.
function(install_tests label)
  foreach(name ${ARGN})
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
      sudoku_skip(install.${name} Linux)
    else()
      add_test(NAME install.${name} COMMAND ${CMAKE_COMMAND} -E env
        SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR} DIST=${PROJECT_BINARY_DIR}/dist
        VERSION=${PROJECT_VERSION} LIBDIR=${CMAKE_INSTALL_LIBDIR} CC=${CMAKE_C_COMPILER}
        CARGO=${SUDOKU_CARGO} RUSTC=${rustc} CMAKE=${CMAKE_COMMAND}
        bash ${CMAKE_CURRENT_SOURCE_DIR}/install/run.sh ${name})
    endif()
    set_tests_properties(install.${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS ${label})
  endforeach()
endfunction()

# `make test` runs the quick ones, and `make test-packages` the slow ones.
install_tests(quick footprint static_link shadow_stack old_rust find_installed python javascript)
install_tests(slow dist archives crate deb npm wheel cdylib_readme fetch_content parent_install anywhere
  make_install make_lib static_only multi_config meson autotools webassembly cross_packages
  cargo_install macos windows)

set_tests_properties(install.dist PROPERTIES FIXTURES_SETUP dist)
set_tests_properties(install.archives install.crate install.deb install.npm install.wheel
  PROPERTIES FIXTURES_REQUIRED dist)
set_tests_properties(install.archives install.windows PROPERTIES RESOURCE_LOCK wine)
# `cmake --install` writes a manifest into the build folder, so only one test may run it at a time.
set_tests_properties(install.footprint install.static_link install.find_installed
  install.autotools PROPERTIES RESOURCE_LOCK manifest)
