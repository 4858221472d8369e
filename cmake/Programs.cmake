# Defines the compiler options and the functions that the examples and tests share.
#
# The same programs and tests are defined twice: for the library that CMake links, and for cargo's
# cdylib. tests/cdylib/CMakeLists.txt changes these two variables, which the functions below obey.
set(library_under_test sudoku::validator)
set(name_prefix "")

if(MSVC)
  add_compile_options(/W4)
else()
  add_compile_options(-Wall -Wextra -pedantic-errors)
endif()
add_compile_definitions($<$<PLATFORM_ID:Windows>:_CRT_SECURE_NO_WARNINGS>)
if(MINGW)
  # MinGW's C++ and thread libraries are DLLs that Windows lacks, so they are linked statically.
  add_link_options(-static)
endif()
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)

# Adds a program that is built from the sources given, and linked to the library under test.
function(sudoku_program name)
  set(target ${name_prefix}${name})
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${library_under_test})
  # tests/cdylib reads this list to learn which programs it must build.
  set_property(GLOBAL APPEND PROPERTY ${name_prefix}programs ${target})
  if(WIN32)
    # Windows looks for a DLL beside the program.
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endfunction()

# Adds a test that a program exits with EXIT (default 0) and prints a match of the regex PRINTS.
# COMMAND starts with a sudoku_program or a path; INPUT is a file for its standard input.
function(sudoku_expect name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXIT;PRINTS;INPUT" "COMMAND")
  if(NOT DEFINED arg_EXIT)
    set(arg_EXIT 0)
  endif()
  list(POP_FRONT arg_COMMAND program)
  if(TARGET ${name_prefix}${program})
    set(program ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name_prefix}${program}>)
  endif()
  list(PREPEND arg_COMMAND ${program})
  add_test(NAME ${name_prefix}${name} COMMAND ${CMAKE_COMMAND}
    "-DCOMMAND=${arg_COMMAND}" -DEXIT=${arg_EXIT} "-DPRINTS=${arg_PRINTS}" "-DINPUT=${arg_INPUT}"
    -P ${PROJECT_SOURCE_DIR}/cmake/Expect.cmake)
endfunction()

# Adds a test that ctest lists as skipped.
function(sudoku_skip name missing)
  add_test(NAME ${name_prefix}${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: needs ${missing}")
  set_tests_properties(${name_prefix}${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
  message(STATUS "The test ${name_prefix}${name} will be skipped: it needs ${missing}")
endfunction()
