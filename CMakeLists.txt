cmake_minimum_required(VERSION 3.20...4.0)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
project(sudoku-validator
  VERSION ${version}
  DESCRIPTION "Tells whether a 9x9 sudoku board is valid"
  LANGUAGES C)

include(cmake/RustObjects.cmake)

# Each object is an archive member of its own, which a static link takes only if it is called.
sudoku_rust_objects(sudoku_objects OBJECTS validator reader)

add_library(sudoku_validator SHARED ${sudoku_objects})
add_library(sudoku_validator_static STATIC ${sudoku_objects})
add_library(sudoku::validator ALIAS sudoku_validator)
add_library(sudoku::validator_static ALIAS sudoku_validator_static)

foreach(library sudoku_validator sudoku_validator_static)
  add_dependencies(${library} sudoku_objects)
  set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

set_target_properties(sudoku_validator PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
# MSVC names the DLL's import library sudoku_validator.lib.
if(NOT MSVC)
  set_target_properties(sudoku_validator_static PROPERTIES OUTPUT_NAME sudoku_validator)
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(BUILD_TESTING "Build the examples and tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    enable_language(CXX)
    include(cmake/Programs.cmake)
    add_subdirectory(examples)
    add_subdirectory(tests)
    # The crate's package has no benchmarks.
    if(UNIX AND EXISTS ${PROJECT_SOURCE_DIR}/benches)
      add_subdirectory(benches EXCLUDE_FROM_ALL)
    endif()
  endif()
endif()
