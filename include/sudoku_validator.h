/*
 * sudoku-validator: is this 9x9 board valid? MIT licence.
 * Generated from src/ by `make header`; do not edit.
 *
 * A board is 81 bytes, row by row: '1' to '9', and '.' or '0' for empty. Any
 * other byte is malformed. Cells are numbered 0 to 80. A board that the library
 * writes has '.' for empty, and no terminating NUL. A unit is a row, a column or
 * a box, and a conflict is a digit that appears twice in one unit.
 *
 * An argument whose name ends in 81 has 81 elements. If it is a board to read,
 * such as cells81, the library stops at its 81st byte or its first NUL. So it is
 * safe to pass a char[9][9], a line with its newline, or a string that is too
 * short. Bytes after the 81st are ignored: to have text that is too long
 * refused, pass it with its length to sudoku_check.
 *
 * Yes/no functions return 1 or 0, and 0 for any bad argument. The others return
 * a status. SUDOKU_OK is 0. A positive status says something about well-formed
 * input, such as that it has a conflict. A negative status means bad input.
 * Later releases may add statuses.
 *
 * Unless a function says otherwise, no pointer may be NULL, and its buffers may
 * overlap. Outputs may be uninitialised. The library needs no set-up and never
 * allocates. Every function is cdecl, and safe to call from any thread. The
 * stack sizes given below hold for optimised builds, and make and CMake always
 * optimise the library.
 */

#ifndef SUDOKU_VALIDATOR_H
#define SUDOKU_VALIDATOR_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ==== Is it valid? Many programs need no more than this ==== */

/*
 Returns 1 if no digit stands twice in any row, column or box, else 0.

 The empty board is valid, and valid does not mean solvable. Returns 0 for NULL,
 for a string shorter than 81 bytes, and for a board with a malformed cell.
 */
int sudoku_is_valid(const char *cells81);

/* ==== Statuses and limits ==== */

/*
 The number of cells in a board.
 */
#define SUDOKU_CELLS 81

/*
 The longest side of a grid that sudoku_check_grid accepts.
 */
#define SUDOKU_MAX_SIZE 128

/*
 The longest side of a grid that can be solved or generated.
 */
#define SUDOKU_MAX_SOLVE_SIZE 25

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
 There is no further board in the text, no empty cell for a hint, or no
 further step.
 */
#define SUDOKU_END 32

/*
 A number stands twice in one of the caller's groups.
 */
#define SUDOKU_GROUP_CONFLICT 64

/*
 The numbers in one of the caller's groups do not fit its sum.
 */
#define SUDOKU_SUM_CONFLICT 128

/*
 The answer lacks one of the puzzle's clues.
 */
#define SUDOKU_CLUE_CHANGED 256

/*
 The answer has an empty cell.
 */
#define SUDOKU_UNFINISHED 512

/*
 The board has a digit that the puzzle's solution does not.
 */
#define SUDOKU_WRONG_DIGIT 1024

/*
 A search reached the limit set by its effort argument before it was done. More
 effort may find a solution, or show that there is none.
 */
#define SUDOKU_GAVE_UP 2048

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
 An argument is out of range, or a puzzle to check against is malformed.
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
 Describes any status in an English sentence, with no capital or full stop.
 The text is static and never NULL; do not free it. Its wording may change.
 */
const char *sudoku_status_string(int status);

/* ==== Why not, and many boards at once ==== */

/*
 Checks a board of exactly len bytes, and says why it is not valid. On a valid
 board it is faster than sudoku_is_valid, which must first look for a NUL.

 Returns the first of these that applies:

   SUDOKU_ERR_NULL    cells is NULL.
   SUDOKU_ERR_LENGTH  len is not 81.
   SUDOKU_ERR_CELL    *cell is the first malformed byte, NUL included.
   SUDOKU_ROW_CONFLICT, SUDOKU_COLUMN_CONFLICT or SUDOKU_BOX_CONFLICT
                      *cell is the first cell in reading order that repeats
                      an earlier one, tried by row, then column, then box.
                      *other is that earlier cell.
   SUDOKU_OK          The board is valid.

 cell and other may be NULL. Each is set to -1 if the status names no such cell.
 */
int sudoku_check(const char *cells, size_t len, int *cell, int *other);

/*
 Validates count boards at once, about as fast as memory can supply them.

 Sets valid[i] to 1 if the 81 bytes at boards + i * stride are a valid board,
 else to 0. The stride is 81 for packed boards, 82 for lines, and 83 for CRLF
 lines. All (count - 1) * stride + 81 bytes must be readable, since a NUL does
 not end the input: it is a malformed cell. The two buffers must not overlap.

 SUDOKU_OK says that the call worked, not that every board is valid. A stride
 under 81, or a total size above PTRDIFF_MAX, gives SUDOKU_ERR_ARGUMENT. A count
 of 0 succeeds, whatever the other arguments are. On an error, valid is
 untouched.
 */
int sudoku_validate_many(const char *boards, size_t count, size_t stride, unsigned char *valid);

/* ==== Playing, and grading an answer ==== */

/*
 Returns 1 if the board is valid and no cell is empty, else 0.
 */
int sudoku_is_complete(const char *cells81);

/*
 Returns 1 if digit can go in cell, because no other cell in its row, column or
 box holds that digit. Otherwise it returns 0. cell is 0 to 80, and digit is the
 number 1 to 9, not a character.

 The cell's own digit and conflicts elsewhere do not matter, so a player may
 overwrite a mistake. A malformed board gives 0.
 */
int sudoku_can_place(const char *cells81, int cell, int digit);

/*
 Finds every cell that has a conflict, so that a game can highlight them.

 Sets each of the 81 flags to the OR of SUDOKU_ROW_CONFLICT,
 SUDOKU_COLUMN_CONFLICT and SUDOKU_BOX_CONFLICT for the units in which that
 cell's digit repeats, or to 0. Returns what sudoku_check would. On a negative
 status every flag is 0.
 */
int sudoku_conflicts(const char *cells81, unsigned char *flags81);

/*
 Finds the digits that each cell could take: its pencil marks.

 Bit d - 1 of each of the 81 masks is what sudoku_can_place says of digit d in
 that cell, for filled cells too. Returns SUDOKU_OK for any well-formed board,
 even one with conflicts. On a negative status every mask is 0.
 */
int sudoku_candidates(const char *cells81, unsigned short *masks81);

/*
 Says whether answer, which is exactly len bytes, solves the puzzle.

 Returns the first of these that applies:

   SUDOKU_ERR_NULL      Either board is NULL.
   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
                        The answer has the wrong length or a bad byte, as
                        sudoku_check would report it.
   SUDOKU_CLUE_CHANGED  *cell is the first clue that the answer lacks.
   SUDOKU_ROW_CONFLICT, SUDOKU_COLUMN_CONFLICT or SUDOKU_BOX_CONFLICT
                        The answer has a conflict. *cell and *other are set as
                        by sudoku_check.
   SUDOKU_UNFINISHED    *cell is the answer's first empty cell.
   SUDOKU_OK            The answer is a solution. There may be others.

 cell and other may be NULL. Each is set to -1 if the status names no such cell.
 */
int sudoku_check_answer(const char *puzzle81,
                        const char *answer,
                        size_t len,
                        int *cell,
                        int *other);

/* ==== Boards as numbers ==== */

/*
 Makes a board from 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.

 A number out of range gives SUDOKU_ERR_CELL and becomes '?'. So the board is
 not valid even if the status is ignored, and sudoku_check names the cell. If
 values81 is NULL, every cell becomes '?'.
 */
int sudoku_cells_from_ints(const int *values81, char *cells81);

/*
 Does what sudoku_cells_from_ints does, for 81 numbers of one byte each.
 */
int sudoku_cells_from_bytes(const unsigned char *values81, char *cells81);

/*
 Writes a board as 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.

 Returns SUDOKU_OK for any well-formed board, even one with conflicts. On an
 error values81 is untouched, so a game's grid is never half overwritten.
 */
int sudoku_cells_to_ints(const char *cells81, int *values81);

/*
 Does what sudoku_cells_to_ints does, for 81 numbers of one byte each.
 */
int sudoku_cells_to_bytes(const char *cells81, unsigned char *values81);

/* ==== Reading files ==== */

/*
 Reads the next board from the len bytes of text, starting at *offset. It takes
 boards as people save or type them: on one line, as nine rows, as a spreadsheet
 or as an array. docs/layouts.md shows these layouts. It does not check that the
 board is valid. Start with *offset at 0, and call it until it returns
 SUDOKU_END.

   SUDOKU_OK              The board is written to cells81.
   SUDOKU_ERR_SYNTAX, SUDOKU_ERR_INCOMPLETE
                          A line or grid is damaged, and all of it was skipped.
   SUDOKU_ERR_ENCODING    A NUL byte was reached. *offset becomes len.
   SUDOKU_END             No board is left. *offset becomes len.
   SUDOKU_ERR_ARGUMENT    *offset is above len, or len above PTRDIFF_MAX.

 After a board, damage or a NUL byte, *offset has moved forward, perhaps to the
 middle of a line, and *where is the offset at which the board or the faulty
 line starts. where may be NULL. On any status but SUDOKU_OK every cell becomes
 '?', so that the previous board cannot be mistaken for a new one. The buffers
 must not overlap.

 To read a text that is too large for memory, pass it in chunks of whole lines.
 If a call leaves *offset equal to len while more input exists, the board may go
 on in the next chunk. Ignore that call's result, refill the buffer, and call
 again from the previous offset.
 */
int sudoku_read(const char *text, size_t len, size_t *offset, char *cells81, size_t *where);

/*
 Does what sudoku_read does. For damaged text it also writes the cause to
 message, such as "this row has 8 cells, not 9". For any other result the
 message is empty.

 The message is UTF-8 and ends in a NUL. If it does not fit in size bytes, it is
 cut between two characters; 128 bytes are always enough. If size is 0, message
 may be NULL and is not written. The wording may change in any release.
 */
int sudoku_read_explained(const char *text,
                          size_t len,
                          size_t *offset,
                          char *cells81,
                          size_t *where,
                          char *message,
                          size_t size);

/* ==== Solving and generating ==== */

/*
 Solves a board, and says whether it has no solution, one, or many.

   SUDOKU_OK              It has exactly one, which is written to solution81.
   SUDOKU_MANY_SOLUTIONS  It has several, and one of them is written.
   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
   any other              The board is not valid, and this is what sudoku_check
                          would return.

 solution81 may be NULL. In the last two cases it is untouched, so solving in
 place never destroys a puzzle. The call needs at most 32 KB of stack.
 */
int sudoku_solve(const char *cells81, char *solution81);

/*
 Finds distinct solutions until there are no more or it has found limit of them,
 and sets *count to their number. Time grows with limit, and memory does not.

 Pass NULL for solutions to only count them. Otherwise it must have room for
 limit * 81 bytes, and *count boards are written there back to back, in no
 particular order.

 Returns what sudoku_check would. So a valid board without a solution gives
 SUDOKU_OK and a count of 0. On any other status the count is 0.
 */
int sudoku_solutions(const char *cells81, size_t limit, char *solutions, size_t *count);

/*
 Makes a puzzle with exactly one solution.

 It fills a grid at random. Then it empties the cells in random order, but skips
 any whose loss would allow a second solution. It stops when the number of
 filled cells is down to clues, or when no more can be emptied. So 81 gives the
 full grid, and 0 a puzzle in which every clue is needed. If clues is outside 0
 to 81, it returns SUDOKU_ERR_ARGUMENT and writes nothing.

 The seed alone decides the solution and the order of emptying, on every
 platform and in every release. A low count of clues is often not reached: 3% of
 seeds end above 26 clues, 44% above 24, and almost all above 20. Few clues do
 not make a puzzle hard: to choose a level, use sudoku_generate_graded.
 */
int sudoku_generate(unsigned int seed, int clues, char *puzzle81);

/* ==== Levels ==== */

/*
 The puzzle needs only a digit's one place in a box, or the last empty cell of
 a row or column. docs/levels.md explains every level, with an example.
 */
#define SUDOKU_LEVEL_EASY 1

/*
 The puzzle also needs a digit's one place in a row or column, or a cell that
 only one digit fits.
 */
#define SUDOKU_LEVEL_MEDIUM 2

/*
 The puzzle also needs digits to be ruled out, by SUDOKU_STEP_POINTING or
 SUDOKU_STEP_CLAIMING.
 */
#define SUDOKU_LEVEL_HARD 3

/*
 The puzzle also needs pairs, triples, X-wings and the like:
 SUDOKU_STEP_NAKED_SUBSET, SUDOKU_STEP_HIDDEN_SUBSET or SUDOKU_STEP_FISH.
 */
#define SUDOKU_LEVEL_EXPERT 4

/*
 The puzzle needs more than those steps, such as chains or guessing.
 */
#define SUDOKU_LEVEL_EXTREME 5

/*
 The clues may stand anywhere.
 */
#define SUDOKU_SYMMETRY_NONE 0

/*
 The pattern of clues looks the same after half a turn.
 */
#define SUDOKU_SYMMETRY_HALF_TURN 1

/*
 The pattern of clues looks the same after a quarter of a turn.
 */
#define SUDOKU_SYMMETRY_QUARTER_TURN 2

/*
 The pattern of clues looks the same with left and right swapped.
 */
#define SUDOKU_SYMMETRY_MIRROR 4

/*
 The pattern of clues looks the same with top and bottom swapped.
 */
#define SUDOKU_SYMMETRY_FLIP 8

/*
 The pattern of clues looks the same with rows and columns swapped.
 */
#define SUDOKU_SYMMETRY_DIAGONAL 16

/*
 Says how hard a puzzle is, and returns what sudoku_solve would.

 On SUDOKU_OK, *level is the lowest SUDOKU_LEVEL_... whose steps fill the board;
 a full board is easy. On any other status, *level is 0. The order of the steps
 does not matter, so a puzzle has the same level in every release.
 */
int sudoku_grade(const char *cells81, int *level);

/*
 Makes a puzzle with one solution and exactly this level.

 symmetry is an OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
 clues obeys. So a cell is emptied or filled together with its mirror images or
 rotations. Such a set of cells is called an orbit.

 If clues is 0, no orbit of the puzzle can be emptied without raising the level
 or allowing a second solution. For a higher count, it starts from that puzzle
 and fills orbits in again, in one random order, but skips any that would lower
 the level. It stops when there are at least that many clues, or when no orbit
 can be added. So the level is guaranteed, and the number of clues is not.

 For an unknown level or flag, or clues outside 0 to 81, it returns
 SUDOKU_ERR_ARGUMENT and writes nothing. The same four arguments give the same
 puzzle on every platform and in every release. This function and sudoku_grade
 each need at most 32 KB of stack.
 */
int sudoku_generate_graded(unsigned int seed, int level, int symmetry, int clues, char *puzzle81);

/* ==== Mistakes and hints ==== */

/*
 A digit has one place left in a row, column or box. Where that is its last
 empty cell, sudoku_hint_step's message calls it a full house.
 */
#define SUDOKU_STEP_HIDDEN_SINGLE 1

/*
 A cell has one candidate left: one digit that could still go there.
 */
#define SUDOKU_STEP_NAKED_SINGLE 2

/*
 A digit's places in a box all lie in one row or column, so it cannot be in
 the rest of that line.
 */
#define SUDOKU_STEP_POINTING 3

/*
 A digit's places in a row or column all lie in one box, so it cannot be in
 the rest of that box.
 */
#define SUDOKU_STEP_CLAIMING 4

/*
 N cells of a unit have only N candidates between them, where N is 2 to 4. So
 the unit's other cells cannot hold those digits.
 */
#define SUDOKU_STEP_NAKED_SUBSET 5

/*
 N digits have only N places between them in a unit, where N is 2 to 4. So
 those cells cannot hold any other digit.
 */
#define SUDOKU_STEP_HIDDEN_SUBSET 6

/*
 A digit's places in N rows all lie in N columns, where N is 2 to 4. So it
 cannot be in the rest of those columns. The same holds with rows and columns
 swapped. With N = 2, this is an X-wing.
 */
#define SUDOKU_STEP_FISH 7

/*
 None of the other steps can fill a cell, so this one reveals a digit of the
 solution.
 */
#define SUDOKU_STEP_REVEAL 8

/*
 Finds a player's wrong digits, even those that cause no conflict.

 Each of the 81 flags becomes 1 where cells81 has a digit that the puzzle's one
 solution does not, else 0. Returns the first of these that applies:

   SUDOKU_ERR_NULL
   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
                        The player's board is short or malformed.
   a conflict, SUDOKU_NO_SOLUTION or SUDOKU_MANY_SOLUTIONS
                        The puzzle does not have exactly one solution, and this
                        is what sudoku_solve would return.
   SUDOKU_WRONG_DIGIT   At least one flag is 1. On any other status, all are 0.
   SUDOKU_OK            No digit is wrong, whether or not the board is full.

 This function, sudoku_hint and sudoku_hint_step each need at most 32 KB of
 stack.
 */
int sudoku_mistakes(const char *puzzle81, const char *cells81, unsigned char *flags81);

/*
 Gives a hint: an empty cell and its digit. It picks a cell that can be deduced
 with steps of the lowest possible level. If there are several, it may pick any.

   *cell   The cell, 0 to 80.
   *digit  Its digit, as the number 1 to 9.
   *level  The level of the steps that deduce it. SUDOKU_LEVEL_EXTREME means
           that no cell can be deduced. The hint then reveals the solution's
           digit in a cell that has the fewest candidates, counted after the
           steps have ruled out all that they can.
   *unit   The unit in which the digit has one place left, after the hint's
           steps: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. It is -1
           if the reason is instead that the cell has one candidate left, and
           at the extreme level.

 Returns what sudoku_solve would, so a player's wrong digit gives a conflict
 or SUDOKU_NO_SOLUTION: sudoku_mistakes finds that digit. A complete board
 gives SUDOKU_END. On any status but SUDOKU_OK, *cell and *unit are -1, and
 *digit and *level are 0. level and unit may be NULL.
 */
int sudoku_hint(const char *cells81, int *cell, int *digit, int *level, int *unit);

/*
 Explains the hint that sudoku_hint gives, one step at a time. Call it with an
 index of 0, 1, 2 and so on, until it returns SUDOKU_END.

 The last step fills the hint's cell, and each earlier step strikes (rules out)
 candidates. An empty cell's candidates begin as the digits that its row, column
 and box lack, and each step works on what the earlier steps left. Every step is
 needed. If a single striking step is enough to deduce a cell at the hint's
 level, the hint has only one.

   *kind      A SUDOKU_STEP_... constant.
   pattern81  The candidates that the step's reasoning uses, as masks like
              those of sudoku_candidates. In the last step, this is the hint's
              digit.
   struck81   The candidates that the step rules out, as masks too.
   message    English for a player: "Pointing pair: in box 7, the digit 4 can
              only go in r7c1 or r7c3, so no other cell of row 7 can be 4."
              message and size work as in sudoku_read_explained, and 256 bytes
              are always enough. The wording may change in any release.

 Returns what sudoku_hint would, or SUDOKU_ERR_ARGUMENT for a negative index.
 On any status but SUDOKU_OK, the kind and the masks are 0 and the message is
 empty. kind, pattern81 and struck81 may be NULL.
 */
int sudoku_hint_step(const char *cells81,
                     int index,
                     int *kind,
                     unsigned short *pattern81,
                     unsigned short *struck81,
                     char *message,
                     size_t size);

/* ==== Other sizes and rules ==== */

/*
 Checks a grid of any size, with any extra rules. (The functions above are only
 for 9x9 boards.) Time is linear in the number of cells and in groups_len.

   values     size * size numbers, row by row: 0 for empty, else 1 to size.
              Cells are numbered from 0 in this order.
   size       The length of a side, 1 to SUDOKU_MAX_SIZE.
   box_width  The width of a box, which must divide size. A box is
              size / box_width high. With 0 there are no boxes.
   groups     An array of groups_len ints, which may be NULL if groups_len is 0.
              It lists the extra rules, one group of cells after another. Each
              group is a count (1 to size), a sum (0 for none), and then count
              distinct cells. For example, {2, 7, 0, 1} says that cells 0 and 1
              differ and add up to 7.
              No number may repeat in a group. If it has a sum, a full group
              must add up to that, and an unfinished one to less. Groups may
              overlap. They can express diagonals, jigsaw regions, windows,
              killer cages and knight's-move pairs.
   flags      NULL, or size * size bytes that do not overlap the inputs. Each
              is set to the OR of the SUDOKU_..._CONFLICT values of the units
              and groups in which that cell's number repeats. A filled cell of
              a group that misses its sum also gets SUDOKU_SUM_CONFLICT.

 Returns the first of these that applies:

   SUDOKU_ERR_NULL
   SUDOKU_ERR_ARGUMENT  The size, the box width or a group is bad, a sum is
                        negative, or the array ends inside a group. flags is
                        untouched.
   SUDOKU_ERR_CELL      Some values are out of range. Their flags are 255, and
                        all the others are 0.
   SUDOKU_..._CONFLICT  The grid breaks a rule. If it has several kinds of
                        conflict, this is the one with the lowest value.
   SUDOKU_OK
 */
int sudoku_check_grid(const int *values,
                      int size,
                      int box_width,
                      const int *groups,
                      size_t groups_len,
                      unsigned char *flags);

/*
 Finds distinct solutions of a grid of any size, with any rules, until there are
 no more or it has found limit of them. The first five arguments are those of
 sudoku_check_grid. Use a limit of 1 to solve a puzzle, and 2 to learn whether
 it has no solution, one or many.

   effort     The most guesses to make, or 0 for the default of 100,000. Without
              such a bound, a search could take years. With very many groups, a
              guess that leads to long deductions counts as several, so that
              effort still bounds the time.
   solutions  NULL, or room for limit * size * size numbers that does not
              overlap the inputs. *count grids are written there back to back.

 Returns:

   SUDOKU_OK       *count solutions were found: all that exist, or limit.
   SUDOKU_GAVE_UP  The effort ran out after *count solutions were found. There
                   may be more solutions, even if *count is 0.
   any other       What sudoku_check_grid would return, or SUDOKU_ERR_ARGUMENT
                   for a size above SUDOKU_MAX_SOLVE_SIZE or a groups_len above
                   16,384. *count is 0.

 The same arguments give the same result on every platform. A later release
 may need another number of guesses, or find solutions in another order.

 Up to 16x16 it needs at most 48 KB of stack, or 64 KB with a groups_len above
 2,048. A larger grid needs 256 KB.
 */
int sudoku_grid_solutions(const int *values,
                          int size,
                          int box_width,
                          const int *groups,
                          size_t groups_len,
                          size_t effort,
                          size_t limit,
                          int *solutions,
                          size_t *count);

/*
 Makes a puzzle of any size, with any rules, that has exactly one solution. The
 first six arguments are those of sudoku_grid_solutions, with the same limits,
 and it needs the same stack. docs/variants.md has recipes.

   values    Numbers that the solution must have; they need not stay as clues.
             Pass a full grid to choose the solution, or NULL to leave it free.
   symmetry  An OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
             clues obeys. So a cell is emptied together with its mirror images
             or rotations. Such a set of cells is called an orbit.
   clues     The fewest clues to leave. size * size gives the full grid, and 0
             empties as many cells as it can.
   puzzle    Room for size * size numbers. It may be the same buffer as values.

 It fills the rest of the grid at random, within the effort. Then it empties
 orbits in random order, but skips any that would leave too few clues or make a
 player guess. Without sums, singles alone finish the puzzle: a cell with one
 candidate, or a number's one place in a row, a column, a box or a group of size
 cells. With sums, a player may also have to rule numbers out by a group's sum.

 The effort does not cover the emptying, which makes no guess and always ends.
 It can take many seconds on a 25x25 with over a thousand overlapping cages.

 On any status but SUDOKU_OK, nothing is written:

   SUDOKU_NO_SOLUTION   No full grid has these values and obeys these rules.
   SUDOKU_GAVE_UP       The effort ran out before the grid was filled. More
                        effort, or another seed, may still succeed.
   SUDOKU_ERR_ARGUMENT  symmetry has an unknown flag, or clues is outside 0 to
                        size * size.
   any other            What sudoku_grid_solutions would return.

 The same arguments give the same puzzle on every platform, but NOT in every
 release, so that the search can improve. Store the puzzle, not its seed.
 */
int sudoku_generate_from_grid(const int *values,
                              int size,
                              int box_width,
                              const int *groups,
                              size_t groups_len,
                              size_t effort,
                              unsigned int seed,
                              int symmetry,
                              int clues,
                              int *puzzle);

/*
 The short form of sudoku_generate_from_grid. It uses NULL for values, the
 default effort and SUDOKU_SYMMETRY_NONE.
 */
int sudoku_generate_grid(unsigned int seed,
                         int size,
                         int box_width,
                         const int *groups,
                         size_t groups_len,
                         int clues,
                         int *puzzle);

/* ==== The library's version ==== */

/*
 Returns the SUDOKU_VERSION_NUMBER of the library that is loaded.
 */
int sudoku_version(void);

/*
 This header's version: major * 10000 + minor * 100 + patch.
 */
#define SUDOKU_VERSION_NUMBER 20000

#ifdef __cplusplus
}
#endif

#endif
