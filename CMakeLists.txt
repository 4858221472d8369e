cmake_minimum_required(VERSION 3.20...4.0)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)

# Otherwise MSVC would take its debug runtime, and Ninja would build what is not installed.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT is_multi_config AND NOT DEFINED ENV{CMAKE_BUILD_TYPE})
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
  elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "What is built without --config")
  endif()
endif()

project(sudoku-validator
  VERSION ${version}
  DESCRIPTION "Tells whether a 9x9 sudoku board is valid"
  LANGUAGES C)

include(cmake/RustObject.cmake)
sudoku_rust_object(sudoku_object)

# Xcode links nothing without a source file, and MSVC learns from one which C runtime to use.
set(anchor ${PROJECT_BINARY_DIR}/anchor.c)
file(CONFIGURE OUTPUT ${anchor} CONTENT "typedef int sudoku_anchor;\n")

add_library(sudoku_validator_static STATIC ${anchor} ${sudoku_object})
set(libraries sudoku_validator_static)
# With MSVC's ABI, the DLL's import library is already sudoku_validator.lib.
if(NOT CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL CMAKE_IMPORT_LIBRARY_SUFFIX)
  set_target_properties(sudoku_validator_static PROPERTIES OUTPUT_NAME sudoku_validator)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(sudoku_validator SHARED ${anchor} ${sudoku_object})
  list(APPEND libraries sudoku_validator)
  set_target_properties(sudoku_validator PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION 1 MACOSX_RPATH ON)
endif()

foreach(library ${libraries})
  string(REPLACE sudoku_ "" name ${library})
  add_dependencies(${library} sudoku_object)
  add_library(sudoku::${name} ALIAS ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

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

# WebAssembly may have no C library. rustc's own archive has `memcmp`, `__ashlti3` and their like.
if(rust_target MATCHES "^wasm")
  get_filename_component(rusts_folder ${sudoku_object} DIRECTORY)
  add_custom_command(TARGET sudoku_validator_static POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E
    copy ${rusts_folder}/libsudoku_validator.a $<TARGET_FILE:sudoku_validator_static>)
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(SUDOKU_INSTALL "Add the header, libraries and packages' files to the installation" ${is_top_level})
if(SUDOKU_INSTALL)
  include(cmake/Install.cmake)
endif()

option(SUDOKU_COMMAND "Build the sudoku-validator command, which needs the crates registry" OFF)
if(SUDOKU_COMMAND)
  include(cmake/Command.cmake)
endif()

if(is_top_level)
  include(cmake/Packages.cmake)
  # All that `make install` builds.
  add_custom_target(sudoku_installed)
  add_dependencies(sudoku_installed ${libraries} ${command_target})

  option(BUILD_TESTING "Build the examples and tests" ON)
  if(BUILD_TESTING AND has_shared_libraries)
    enable_testing()
    include(CheckLanguage)
    check_language(CXX)
    if(CMAKE_CXX_COMPILER)
      enable_language(CXX)
    endif()
    include(cmake/Programs.cmake)
    add_subdirectory(examples)
    add_subdirectory(tests)
    # The crate's package has no benchmarks.
    if(UNIX AND CMAKE_CXX_COMPILER AND EXISTS ${PROJECT_SOURCE_DIR}/benches)
      add_subdirectory(benches EXCLUDE_FROM_ALL)
    endif()
  endif()
endif()
