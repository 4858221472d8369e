set(CMAKE_C_STANDARD 90)
set(CMAKE_CXX_STANDARD 11)

set(last_80 3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79)

sudoku_program(validate c/validate.c)
sudoku_expect(validate.classic COMMAND validate
  PRINTS "79\nvalid\n.*79\nnot valid: .* box .the 8s in cells 0 and 20")
sudoku_expect(validate.valid COMMAND validate 5${last_80} PRINTS "^valid\n$")
sudoku_expect(validate.conflict COMMAND validate 8${last_80} 5${last_80} EXIT 1
  PRINTS "cells 0 and 20.\nvalid")
sudoku_expect(validate.letter COMMAND validate x${last_80} 8${last_80} EXIT 2 PRINTS "cell 0")
sudoku_expect(validate.short COMMAND validate ${last_80} EXIT 2 PRINTS "80 bytes")
sudoku_expect(validate.long COMMAND validate 5${last_80}1 EXIT 2 PRINTS "82 bytes")

sudoku_program(is_valid_sudoku cpp/is_valid_sudoku.cpp)
sudoku_expect(is_valid_sudoku COMMAND is_valid_sudoku
  PRINTS "classic: true\n.*box: false\nragged rows: false\neight rows: false")
