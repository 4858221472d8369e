# Runs the C tests of the interface and the examples again, against the cdylib that cargo builds and
# the header that cbindgen generates in that build. Every test here has a name that starts "cdylib.".
#
# Cargo needs the crates registry, but an ordinary build must work offline. So nothing here is part of
# the `all` target. Instead, ctest first runs cdylib.cargo_build and cdylib.link_programs, which build
# the cdylib and the programs.

set(name_prefix cdylib.)
set(library_under_test cdylib)

set(cargo_folder ${CMAKE_CURRENT_BINARY_DIR}/cargo)
set(header_folder ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${header_folder})

add_library(cdylib SHARED IMPORTED)
set_target_properties(cdylib PROPERTIES
  IMPORTED_LOCATION ${cargo_folder}/release/libsudoku_validator${CMAKE_SHARED_LIBRARY_SUFFIX}
  IMPORTED_NO_SONAME ON
  INTERFACE_INCLUDE_DIRECTORIES ${header_folder})
# As a system header, the generated one would be excused from the compiler's warnings.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)
include(../interface.cmake)
include(../examples.cmake)
get_directory_property(cdylib_tests TESTS)
set_tests_properties(${cdylib_tests} PROPERTIES FIXTURES_REQUIRED cdylib_programs)

add_test(NAME cdylib.cargo_build COMMAND ${CMAKE_COMMAND} -DCARGO=${SUDOKU_CARGO}
  -DCARGO_FOLDER=${cargo_folder} -DHEADER_FOLDER=${header_folder}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/Build.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(cdylib.cargo_build PROPERTIES FIXTURES_SETUP cdylib)

get_property(programs GLOBAL PROPERTY ${name_prefix}programs)
add_custom_target(cdylib_programs)
add_dependencies(cdylib_programs ${programs})
add_test(NAME cdylib.link_programs COMMAND ${CMAKE_COMMAND}
  --build ${PROJECT_BINARY_DIR} --config $<CONFIG> --target cdylib_programs)
set_tests_properties(cdylib.link_programs PROPERTIES
  FIXTURES_REQUIRED cdylib FIXTURES_SETUP cdylib_programs)
