set(CMAKE_C_STANDARD 90)
set(CMAKE_CXX_STANDARD 11)

sudoku_program(validate c/validate.c)
sudoku_program(game c/game.c)
sudoku_program(check_files c/check_files.c)
sudoku_program(is_valid_sudoku cpp/is_valid_sudoku.cpp)
