set(CMAKE_C_STANDARD 11)

math(EXPR version_number
  "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
add_compile_definitions(PROJECT_VERSION_NUMBER=${version_number})

find_program(VALGRIND valgrind)

function(c_test name)
  sudoku_program(test_${name} c/${name}.c)
  add_test(NAME c.${name} COMMAND test_${name})
  if(CMAKE_CROSSCOMPILING)
    return()
  elseif(VALGRIND)
    add_test(NAME valgrind.${name} COMMAND ${VALGRIND} --quiet --error-exitcode=1
      --partial-loads-ok=no --fair-sched=try $<TARGET_FILE:test_${name}>)
  else()
    sudoku_skip(valgrind.${name} valgrind)
  endif()
endfunction()

foreach(name validate batch play read solve hints grid recorded_abi cases)
  c_test(${name})
endforeach()
target_compile_definitions(test_cases PRIVATE CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases.tsv")

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  c_test(threads)
  target_link_libraries(test_threads PRIVATE Threads::Threads)
  if(UNIX)
    sudoku_program(test_stack c/stack.c)
    target_link_libraries(test_stack PRIVATE Threads::Threads)
    add_test(NAME c.stack COMMAND test_stack)
  endif()
else()
  sudoku_skip(c.threads pthreads)
endif()

sudoku_program(test_c89 c/header.c)
set_target_properties(test_c89 PROPERTIES C_STANDARD 90)
add_test(NAME header.c89 COMMAND test_c89)
if(CMAKE_CXX_COMPILER)
  configure_file(c/header.c header.cpp COPYONLY)
  sudoku_program(test_cxx98 ${CMAKE_CURRENT_BINARY_DIR}/header.cpp)
  set_target_properties(test_cxx98 PROPERTIES CXX_STANDARD 98)
  add_test(NAME header.cxx98 COMMAND test_cxx98)
else()
  sudoku_skip(header.cxx98 "a C++ compiler")
endif()

include(examples.cmake)
# The tests so far: those of the C interface, and the examples.
get_directory_property(c_tests TESTS)
set_tests_properties(${c_tests} PROPERTIES LABELS c)
if(CMAKE_CROSSCOMPILING)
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
install_tests(quick footprint static_link find_installed python javascript)
install_tests(slow dist archives crate deb npm wheel fetch_content parent_install anywhere make_install
  make_lib multi_config meson autotools webassembly cross_packages cargo_install macos windows)

set_tests_properties(install.dist PROPERTIES FIXTURES_SETUP dist)
set_tests_properties(install.archives install.crate install.deb install.npm install.wheel
  PROPERTIES FIXTURES_REQUIRED dist)
set_tests_properties(install.archives install.windows PROPERTIES RESOURCE_LOCK wine)
# `cmake --install` writes a manifest into the build folder.
set_tests_properties(install.footprint install.static_link install.find_installed
  install.autotools PROPERTIES RESOURCE_LOCK manifest)
