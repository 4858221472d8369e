cmake_minimum_required(VERSION 3.20...4.0)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)

# Release is the default configuration. Without a default, MSVC would link its debug runtime, and
# Ninja Multi-Config would build Debug although `cmake --install` installs Release.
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

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)

include(cmake/RustObject.cmake)
include(cmake/Libraries.cmake)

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
  # This target builds what is installed, and no example or test.
  add_custom_target(sudoku_installed)
  add_dependencies(sudoku_installed ${libraries} ${command_target})

  option(BUILD_TESTING "Build the examples and tests" ON)
  # A platform without shared libraries, such as bare metal, cannot run the tests either.
  if(BUILD_TESTING AND platform_has_shared_libraries)
    enable_testing()
    include(CheckLanguage)
    check_language(CXX)
    if(CMAKE_CXX_COMPILER)
      enable_language(CXX)
    endif()
    include(cmake/Programs.cmake)
    add_subdirectory(examples)
    add_subdirectory(tests)
    # The published crate has no benches folder.
    if(UNIX AND builds_shared AND CMAKE_CXX_COMPILER AND EXISTS ${PROJECT_SOURCE_DIR}/benches)
      add_subdirectory(benches EXCLUDE_FROM_ALL)
    endif()
  endif()
endif()
