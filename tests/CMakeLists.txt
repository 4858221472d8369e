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

c_test(validate)
c_test(batch)
c_test(play)
c_test(read)

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  c_test(threads)
  target_link_libraries(test_threads PRIVATE Threads::Threads)
  if(MINGW)
    # Its thread library is otherwise a DLL that Windows lacks.
    target_link_options(test_threads PRIVATE -static)
  endif()
else()
  sudoku_skip(c.threads pthreads)
endif()

configure_file(c/header.c header.cpp COPYONLY)
sudoku_program(test_c89 c/header.c)
sudoku_program(test_cxx98 ${CMAKE_CURRENT_BINARY_DIR}/header.cpp)
set_target_properties(test_c89 test_cxx98 PROPERTIES C_STANDARD 90 CXX_STANDARD 98)
add_test(NAME header.c89 COMMAND test_c89)
add_test(NAME header.cxx98 COMMAND test_cxx98)
