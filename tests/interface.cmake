# Builds and runs the C tests of the interface, which are in c/.

set(CMAKE_C_STANDARD 11)
set(sources ${CMAKE_CURRENT_LIST_DIR}/c)

math(EXPR version_number
  "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
add_compile_definitions(PROJECT_VERSION_NUMBER=${version_number})

find_program(VALGRIND valgrind)

# Adds the test c/<name>.c, which runs once by itself and once under valgrind.
function(c_test name)
  sudoku_program(test_${name} ${sources}/${name}.c)
  sudoku_expect(c.${name} COMMAND test_${name})
  if(CMAKE_CROSSCOMPILING)
    return()
  elseif(VALGRIND)
    sudoku_expect(valgrind.${name} COMMAND ${VALGRIND} --quiet --error-exitcode=1
      --partial-loads-ok=no --fair-sched=try $<TARGET_FILE:${name_prefix}test_${name}>)
  else()
    sudoku_skip(valgrind.${name} valgrind)
  endif()
endfunction()

foreach(name validate batch play read solve hints grid recorded_abi cases)
  c_test(${name})
endforeach()
target_compile_definitions(${name_prefix}test_cases
  PRIVATE CASES="${CMAKE_CURRENT_LIST_DIR}/cases.tsv")

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  c_test(threads)
  target_link_libraries(${name_prefix}test_threads PRIVATE Threads::Threads)
  if(UNIX)
    sudoku_program(test_stack ${sources}/stack.c)
    target_link_libraries(${name_prefix}test_stack PRIVATE Threads::Threads)
    sudoku_expect(c.stack COMMAND test_stack)
  endif()
else()
  sudoku_skip(c.threads pthreads)
endif()

sudoku_program(test_c89 ${sources}/header.c)
set_target_properties(${name_prefix}test_c89 PROPERTIES C_STANDARD 90)
sudoku_expect(header.c89 COMMAND test_c89)
if(CMAKE_CXX_COMPILER)
  configure_file(${sources}/header.c header.cpp COPYONLY)
  sudoku_program(test_cxx98 ${CMAKE_CURRENT_BINARY_DIR}/header.cpp)
  set_target_properties(${name_prefix}test_cxx98 PROPERTIES CXX_STANDARD 98)
  sudoku_expect(header.cxx98 COMMAND test_cxx98)
else()
  sudoku_skip(header.cxx98 "a C++ compiler")
endif()
