cmake_minimum_required(VERSION 3.20...4.0)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
project(sudoku-validator
  VERSION ${version}
  DESCRIPTION "Tells whether a 9x9 sudoku board is valid"
  LANGUAGES C)

include(cmake/RustObjects.cmake)

# A static link takes only the archive members that it calls. The shared library is smaller whole.
sudoku_rust_objects(sudoku_whole OBJECTS whole)
sudoku_rust_objects(sudoku_members OBJECTS validator reader solver)

# Xcode links nothing without a source file, and MSVC learns from one which C runtime to use.
set(anchor ${PROJECT_BINARY_DIR}/anchor.c)
file(CONFIGURE OUTPUT ${anchor} CONTENT "typedef int sudoku_anchor;\n")

add_library(sudoku_validator SHARED ${anchor} ${sudoku_whole})
add_library(sudoku_validator_static STATIC ${anchor} ${sudoku_members})
add_dependencies(sudoku_validator sudoku_whole)
add_dependencies(sudoku_validator_static sudoku_members)

foreach(name validator validator_static)
  add_library(sudoku::${name} ALIAS sudoku_${name})
  set_target_properties(sudoku_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(sudoku_${name}
    INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

set_target_properties(sudoku_validator PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION 1 MACOSX_RPATH ON)
# MSVC names the DLL's import library sudoku_validator.lib.
if(NOT MSVC)
  set_target_properties(sudoku_validator_static PROPERTIES OUTPUT_NAME sudoku_validator)
endif()

if(WIN32)
  # A DLL exports only what is listed. It has no "lib" prefix, as FFI loaders expect.
  file(STRINGS include/sudoku_validator.h declarations REGEX "^[a-z].*\\(")
  string(REGEX MATCHALL "sudoku_[a-z_]+" exports "${declarations}")
  list(JOIN exports "\n" exports)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${exports}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/sudoku_validator.h)
  target_sources(sudoku_validator PRIVATE ${PROJECT_BINARY_DIR}/exports.def)
  set_target_properties(sudoku_validator PROPERTIES PREFIX "")
endif()

include(cmake/Install.cmake)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(cmake/Packages.cmake)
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
