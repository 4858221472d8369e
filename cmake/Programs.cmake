# What the examples and tests share.

if(MSVC)
  add_compile_options(/W4)
else()
  add_compile_options(-Wall -Wextra -pedantic-errors)
endif()
add_compile_definitions($<$<PLATFORM_ID:Windows>:_CRT_SECURE_NO_WARNINGS>)
if(MINGW)
  # Its C++ and thread libraries are otherwise DLLs that Windows lacks.
  add_link_options(-static)
endif()
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)

function(sudoku_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE sudoku::validator)
  if(WIN32)
    # Windows looks for a DLL beside the program.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endfunction()

# Adds a test that a program exits with EXIT (default 0) and prints a match of the regex PRINTS.
# COMMAND starts with a target or a path; INPUT is a file for its standard input.
function(sudoku_expect name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXIT;PRINTS;INPUT" "COMMAND")
  if(NOT DEFINED arg_EXIT)
    set(arg_EXIT 0)
  endif()
  list(POP_FRONT arg_COMMAND program)
  if(TARGET ${program})
    set(program ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
  endif()
  list(PREPEND arg_COMMAND ${program})
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND}
    "-DCOMMAND=${arg_COMMAND}" -DEXIT=${arg_EXIT} "-DPRINTS=${arg_PRINTS}" "-DINPUT=${arg_INPUT}"
    -P ${PROJECT_SOURCE_DIR}/cmake/Expect.cmake)
endfunction()

# Adds a test that ctest lists as skipped.
function(sudoku_skip name missing)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: needs ${missing}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
  message(STATUS "The test ${name} will be skipped: it needs ${missing}")
endfunction()
