/*
 * sudoku-validator: is this 9x9 board valid? MIT licence.
 * Generated from src/ffi by `make header`; do not edit.
 *
 * Boards
 *   A board is 81 bytes, row by row. '1' to '9' are digits, '.' and '0' are
 *   empty, and any other byte is malformed. Cells are numbered 0 to 80, so a
 *   cell is in row cell / 9 and column cell % 9.
 *
 *   An input named cells81 is read up to its 81st byte or its first NUL,
 *   whichever comes first. So an unterminated char[9][9], a line that ends in
 *   a newline and a short string are all safe. What follows the 81st byte is
 *   never seen: pass text of unknown length to sudoku_check.
 *
 *   A board that the library writes is 81 bytes with no terminator, and has
 *   '.' for empty.
 *
 * Results
 *   Yes/no functions return exactly 1 or 0, and 0 for any bad argument. The
 *   others return a status: 0 is success, a positive one is a finding about
 *   good input, and a negative one is bad input. Later releases may add
 *   statuses; the sign classifies them.
 *
 * Pointers
 *   Each is required unless its function says otherwise; NULL gives
 *   SUDOKU_ERR_NULL. Outputs may be uninitialised. The buffers of one call may
 *   overlap unless its function says otherwise.
 *
 * There is nothing to set up or free. No function allocates or does I/O, and
 * all are safe from any thread. The calling convention is cdecl.
 */

#ifndef SUDOKU_VALIDATOR_H
#define SUDOKU_VALIDATOR_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 This header's version: major * 10000 + minor * 100 + patch.
 */
#define SUDOKU_VERSION_NUMBER 10000

/*
 The number of cells in a board.
 */
#define SUDOKU_CELLS 81

/*
 Success.
 */
#define SUDOKU_OK 0

/*
 A digit stands twice in a row.
 */
#define SUDOKU_ROW_CONFLICT 1

/*
 A digit stands twice in a column.
 */
#define SUDOKU_COLUMN_CONFLICT 2

/*
 A digit stands twice in a box.
 */
#define SUDOKU_BOX_CONFLICT 4

/*
 The board has no conflict, yet it cannot be completed.
 */
#define SUDOKU_NO_SOLUTION 8

/*
 The board can be completed in more than one way.
 */
#define SUDOKU_MANY_SOLUTIONS 16

/*
 There is no further board in the text.
 */
#define SUDOKU_END 32

/*
 A required pointer is NULL.
 */
#define SUDOKU_ERR_NULL -1

/*
 The board is not 81 cells long.
 */
#define SUDOKU_ERR_LENGTH -2

/*
 A cell is neither a digit nor empty.
 */
#define SUDOKU_ERR_CELL -3

/*
 A stride, count or offset is out of range.
 */
#define SUDOKU_ERR_ARGUMENT -4

/*
 A line of the text is neither a row of nine cells nor a whole board.
 */
#define SUDOKU_ERR_SYNTAX -5

/*
 A grid in the text has fewer than nine rows.
 */
#define SUDOKU_ERR_INCOMPLETE -6

/*
 The text holds a NUL byte: it is UTF-16 or binary, not UTF-8.
 */
#define SUDOKU_ERR_ENCODING -7

/*
 Returns 1 if no digit stands twice in any row, column or box, else 0.

 The empty board is valid, and valid does not mean solvable. NULL, a short
 string and a malformed cell give 0.
 */
int sudoku_is_valid(const char *cells81);

/*
 Gives the verdict of sudoku_is_valid with its reason, on exactly len bytes.
 On a valid board it is the quicker of the two, as it seeks no NUL.

 Returns the first of these that applies, called "the check status" below:

   SUDOKU_ERR_NULL    cells is NULL.
   SUDOKU_ERR_LENGTH  len is not 81.
   SUDOKU_ERR_CELL    *cell is the first malformed byte, NUL included.
   SUDOKU_ROW_CONFLICT, SUDOKU_COLUMN_CONFLICT or SUDOKU_BOX_CONFLICT
                      *cell is the first cell in reading order that repeats
                      an earlier one, tried by row, then column, then box.
                      *other is that earlier cell.
   SUDOKU_OK          The board is valid.

 cell and other may be NULL. One that does not apply is set to -1.
 */
int sudoku_check(const char *cells, size_t len, int *cell, int *other);

/*
 Validates count boards at once, at about the pace of memory.

 valid[i] becomes 1 or 0 for the 81 bytes at boards + i * stride. The stride
 is 81 for packed boards, 82 for lines, and 83 for CRLF lines. Exactly
 (count - 1) * stride + 81 bytes must be readable; a NUL is a malformed cell.
 The two buffers may not overlap.

 SUDOKU_OK says that the call worked, not that every board is valid. A stride
 under 81, or a size above PTRDIFF_MAX, is SUDOKU_ERR_ARGUMENT. A count of 0
 succeeds whatever the rest. On an error valid is untouched.
 */
int sudoku_validate_many(const char *boards, size_t count, size_t stride, unsigned char *valid);

/*
 Describes any status in an English sentence, with no capital or full stop.
 The text is static and never NULL; do not free it. Its wording may change.
 */
const char *sudoku_status_string(int status);

/*
 Returns the SUDOKU_VERSION_NUMBER of the library that is loaded.
 */
int sudoku_version(void);

/*
 Returns 1 if the board is valid and no cell is empty, else 0.
 */
int sudoku_is_complete(const char *cells81);

/*
 Returns 1 if no other cell in the row, column or box of cell (0 to 80) holds
 digit (the number 1 to 9, not a character), else 0.

 The cell's own digit and conflicts elsewhere do not matter, so a player may
 overwrite a mistake. A malformed board gives 0.
 */
int sudoku_can_place(const char *cells81, int cell, int digit);

/*
 Finds every conflict, for a program that paints them.

 Each of the 81 flags becomes the OR of the SUDOKU_..._CONFLICT values of the
 units in which that cell's digit repeats, else 0. Returns the check status.
 On a negative status every flag is 0.
 */
int sudoku_conflicts(const char *cells81, unsigned char *flags81);

/*
 Finds the digits that each cell could take: its pencil marks.

 Bit d - 1 of each of the 81 masks is what sudoku_can_place says of digit d in
 that cell, for filled cells too. Returns SUDOKU_OK for any well-formed board,
 conflicts or not. On a negative status every mask is 0.
 */
int sudoku_candidates(const char *cells81, unsigned short *masks81);

/*
 Makes a board from 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.

 A number out of range gives SUDOKU_ERR_CELL and becomes '?'. So the board is
 not valid even if the status is ignored, and sudoku_check names the cell. If
 values81 is NULL, every cell becomes '?'.
 */
int sudoku_cells_from_ints(const int *values81, char *cells81);

/*
 As sudoku_cells_from_ints, from 81 numbers of one byte each.
 */
int sudoku_cells_from_bytes(const unsigned char *values81, char *cells81);

/*
 Reads the next board from text[*offset..len], as people save or type it: on
 one line, as nine rows, as a spreadsheet or as an array. docs/layouts.md has
 the grammar. It does not judge validity. Start with *offset at 0, and call it
 until it returns SUDOKU_END.

   SUDOKU_OK              cells81 is the board.
   SUDOKU_ERR_SYNTAX, SUDOKU_ERR_INCOMPLETE
                          A line or grid is damaged, and was skipped whole.
   SUDOKU_ERR_ENCODING    A NUL byte was reached. *offset becomes len.
   SUDOKU_END             No board is left. *offset becomes len.
   SUDOKU_ERR_ARGUMENT    *offset is above len, or len above PTRDIFF_MAX.

 The first three move *offset forward, perhaps to the middle of a line, and
 set *where to the offset at which the board or the faulty line starts; where
 may be NULL. On any status but SUDOKU_OK every cell becomes '?', so that a
 stale board never passes. The buffers may not overlap.

 A text too large for memory is passed in chunks of whole lines. When a call
 leaves *offset equal to len and more input exists, drop its result, refill,
 and call again from the previous offset.
 */
int sudoku_read(const char *text, size_t len, size_t *offset, char *cells81, size_t *where);

/*
 Says whether the board has no solution, one, or many.

   SUDOKU_OK              Exactly one, which is written to solution81.
   SUDOKU_MANY_SOLUTIONS  Several. One of them is written.
   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
   any other              The check status of a board that is not valid.

 solution81 may be NULL. In the last two cases it is untouched, so solving in
 place never destroys a puzzle. It needs at most 64 KB of stack.
 */
int sudoku_solve(const char *cells81, char *solution81);

#ifdef __cplusplus
}
#endif

#endif
