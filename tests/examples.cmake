# Runs the C and C++ examples.

set(last_80 3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79)

sudoku_expect(validate.classic COMMAND validate
  PRINTS "79\nvalid\n.*79\nnot valid: .* box .the 8s in cells 0 and 20")
sudoku_expect(validate.valid COMMAND validate 5${last_80} PRINTS "^valid\n$")
sudoku_expect(validate.conflict COMMAND validate 8${last_80} 5${last_80} EXIT 1
  PRINTS "cells 0 and 20.\nvalid")
sudoku_expect(validate.letter COMMAND validate x${last_80} 8${last_80} EXIT 2 PRINTS "cell 0")
sudoku_expect(validate.short COMMAND validate ${last_80} EXIT 2 PRINTS "80 bytes")
sudoku_expect(validate.long COMMAND validate 5${last_80}1 EXIT 2 PRINTS "82 bytes")

if(CMAKE_CXX_COMPILER)
  sudoku_expect(is_valid_sudoku COMMAND is_valid_sudoku
    PRINTS "classic: true\n.*box: false\nragged rows: false\neight rows: false")
else()
  sudoku_skip(is_valid_sudoku "a C++ compiler")
endif()

sudoku_expect(variants COMMAND variants
  PRINTS "^6x6: [^\n]* box r3c4 r4c6\nkiller: a group misses its sum r1c4 r1c5\n$")

# The C recipe in docs/variants.md is a whole program. It is cut from that page, and run.
set(page ${PROJECT_SOURCE_DIR}/docs/variants.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} page_text)
string(REGEX MATCH "```c\n([^`]*)```" recipe "${page_text}")
file(CONFIGURE OUTPUT jigsaw.c CONTENT "@CMAKE_MATCH_1@" @ONLY)
sudoku_program(jigsaw ${CMAKE_CURRENT_BINARY_DIR}/jigsaw.c)
set_target_properties(${name_prefix}jigsaw PROPERTIES C_STANDARD 90)
string(REGEX MATCH "```text\n([^`]*)```" printed "${page_text}")
string(REPLACE . [.] printed "${CMAKE_MATCH_1}")
sudoku_expect(jigsaw COMMAND jigsaw PRINTS "^${printed}$")

foreach(seed 1 2 3)
  sudoku_expect(killer.${seed} COMMAND killer ${seed}
    PRINTS "^Killer ${seed}[.].*\n#----#----#.*\n[|][1-9][0-9 ]  .*Its solution:\n([1-9 ]+\n)+$")
endforeach()
sudoku_expect(killer.usage COMMAND killer 1x EXIT 2 PRINTS "^usage")

sudoku_expect(game COMMAND game
  PRINTS "be: 4 5 6 8\n1 in r1c1 is a clash: r1c1 r.*allowed\nthe 5 in r1c1 is wrong.*\nhard hint.*ing pair: .*50 hints: solved")
sudoku_expect(game.extreme COMMAND game 5 PRINTS "\nextreme hint: .* hints: solved")
sudoku_expect(game.usage COMMAND game 6 EXIT 2 PRINTS "^usage")

# Adds a test of check_files on a file with this TEXT, which it reads with any FLAGS.
function(check_text name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TEXT;EXIT;PRINTS" "FLAGS")
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
  file(WRITE ${file} "${arg_TEXT}")
  sudoku_expect(check_files.${name} COMMAND check_files ${arg_FLAGS} ${file}
    EXIT ${arg_EXIT} PRINTS "${arg_PRINTS}")
endfunction()

string(REGEX REPLACE "(.........)" "\\1\n" grid 5${last_80})
string(REPEAT . 63 seven_rows)

check_text(valid TEXT "Two boards\n${grid}\n5${last_80}"
  EXIT 0 PRINTS "^valid: 2, not valid: 0, errors: 0\n$")
check_text(conflict TEXT "${grid}\n8${last_80}\n" EXIT 1
  PRINTS "conflict.txt:11: [^\n]* box: 8 at row 1, column 1 and row 3, column 3\n  .8. 3 .* 9 .8.\\|")
check_text(damaged TEXT "5${last_80}\r${last_80}\r\r8${last_80}\r" EXIT 2
  PRINTS "damaged.txt:2: this board has 80 cells, not 81\n.*damaged.txt:4: .*valid: 1, not valid: 1, errors: 1\n")
check_text(no_board TEXT "Only a title\n" EXIT 2 PRINTS "no_board.txt: no board was found")
check_text(empty TEXT "" EXIT 2 PRINTS "empty.txt: no board was found")

set(puzzles "5${last_80}\n12345678.........9${seven_rows}\n123456789.........${seven_rows}\n")
check_text(unsolved TEXT "${puzzles}" EXIT 0 PRINTS "^valid: 3, not")
check_text(solve TEXT "${puzzles}" FLAGS --solve EXIT 1
  PRINTS ":2: the board has no solution\n.*:3: .* more than one .*unsolvable: 1, ambiguous: 1")

# check_files reads in chunks. This text has grids that straddle them, and a line longer than one.
string(REPEAT "${grid}\n" 3000 grids)
string(REPEAT "5${last_80} " 3000 long_line)
check_text(chunks TEXT "${grids}${long_line}\n8${last_80}" EXIT 1
  PRINTS "chunks.txt:30002: .*valid: 6000, not valid: 1, errors: 0\n")

sudoku_expect(check_files.stdin COMMAND check_files INPUT ${CMAKE_CURRENT_BINARY_DIR}/chunks.txt
  EXIT 1 PRINTS "^<stdin>:30002: ")
sudoku_expect(check_files.missing
  COMMAND check_files missing.txt ${CMAKE_CURRENT_BINARY_DIR}/valid.txt
  EXIT 2 PRINTS "^missing.txt: .*valid: 2, not valid: 0, errors: 1\n")
sudoku_expect(check_files.binary COMMAND check_files $<TARGET_FILE:${name_prefix}check_files>
  EXIT 2 PRINTS "UTF-16 or binary")
sudoku_expect(check_files.usage COMMAND check_files --slove EXIT 2 PRINTS "^usage")

if(EXISTS /dev/full AND NOT CMAKE_CROSSCOMPILING)
  sudoku_expect(check_files.full_disk COMMAND sh -c "\"$0\" \"$1\" >/dev/full"
    $<TARGET_FILE:${name_prefix}check_files> ${CMAKE_CURRENT_BINARY_DIR}/valid.txt EXIT 2 PRINTS "cannot write")
endif()
