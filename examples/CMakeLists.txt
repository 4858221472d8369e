set(CMAKE_C_STANDARD 90)
set(CMAKE_CXX_STANDARD 11)

foreach(name validate game variants killer check_files)
  sudoku_program(${name} c/${name}.c)
endforeach()
if(CMAKE_CXX_COMPILER)
  sudoku_program(is_valid_sudoku cpp/is_valid_sudoku.cpp)
endif()
