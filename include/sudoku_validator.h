/*
 * sudoku-validator: is this 9x9 board valid? MIT licence.
 * Generated from src/ by `make header`; do not edit.
 *
 * A board is 81 bytes, row by row: '1' to '9', and '.' or '0' for empty. Any
 * other byte is malformed. Cells are numbered 0 to 80. A board that the library
 * writes has '.' for empty, and no terminator.
 *
 * A board named ...81 is read up to its 81st byte or its first NUL, so a
 * char[9][9], a line with its newline and a short string are all safe. What
 * follows is never seen: give text of unknown length to sudoku_check.
 *
 * Yes/no functions return 1 or 0, and 0 for any bad argument. The others return
 * a status: 0 is success, a positive one is a finding about good input, and a
 * negative one is bad input. Later releases may add statuses.
 *
 * Unless a function says otherwise, no pointer may be NULL, and its buffers may
 * overlap. Outputs may be uninitialised. Nothing is set up, allocated or freed,
 * and every function is cdecl and safe from any thread. Limits on the stack hold
 * for optimised builds, which is all that make and CMake build.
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

 The empty board is valid, and valid does not mean solvable. NULL, a short
 string and a malformed cell give 0.
 */
int sudoku_is_valid(const char *cells81);

/* ==== Statuses and limits ==== */

/*
 The number of cells in a board.
 */
#define SUDOKU_CELLS 81

/*
 The longest side of a grid for sudoku_check_grid.
 */
#define SUDOKU_MAX_SIZE 128

/*
 The longest side of a grid to solve or generate.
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
 A group misses its sum.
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
 A search spent all its effort, and is not done. That proves nothing about the
 rules: more effort may find a solution, or show that there is none.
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

/* ==== Playing, and grading an answer ==== */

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
 Says whether answer, which is exactly len bytes, solves the puzzle.

 Returns the first of these that applies:

   SUDOKU_ERR_NULL      Either board is NULL.
   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
                        The answer is, as for sudoku_check.
   SUDOKU_CLUE_CHANGED  *cell is the first clue that the answer lacks.
   a conflict           The answer has one, as for sudoku_check.
   SUDOKU_UNFINISHED    All is well so far, but *cell is the first empty cell.
   SUDOKU_OK            It is a solution, whether or not the only one.

 cell and other may be NULL. One that does not apply is set to -1.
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
 As sudoku_cells_from_ints, from 81 numbers of one byte each.
 */
int sudoku_cells_from_bytes(const unsigned char *values81, char *cells81);

/*
 Gives a board as 81 numbers, such as an int[9][9]: 1 to 9, and 0 for empty.

 Returns SUDOKU_OK for any well-formed board, conflicts or not. On an error
 values81 is untouched, so a game's grid is never half overwritten.
 */
int sudoku_cells_to_ints(const char *cells81, int *values81);

/*
 As sudoku_cells_to_ints, to 81 numbers of one byte each.
 */
int sudoku_cells_to_bytes(const char *cells81, unsigned char *values81);

/* ==== Reading files ==== */

/*
 Reads the next board from text[*offset..len], as people save or type it: on
 one line, as nine rows, as a spreadsheet or as an array. docs/layouts.md shows
 these layouts. It does not judge validity. Start with *offset at 0, and call
 it until it returns SUDOKU_END.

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
 Does what sudoku_read does, and names the cause of damage, such as "this row
 has 8 cells, not 9". For any other result the message is empty.

 The message is UTF-8 and ends in a NUL. It is cut, between characters, to fit
 in size bytes; 128 hold any. With a size of 0 it may be NULL, and nothing is
 written. Its wording may change.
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
 Says whether the board has no solution, one, or many.

   SUDOKU_OK              Exactly one, which is written to solution81.
   SUDOKU_MANY_SOLUTIONS  Several. One of them is written.
   SUDOKU_NO_SOLUTION     The board is valid, but cannot be completed.
   any other              The check status of a board that is not valid.

 solution81 may be NULL. In the last two cases it is untouched, so solving in
 place never destroys a puzzle. It needs at most 32 KB of stack.
 */
int sudoku_solve(const char *cells81, char *solution81);

/*
 Finds distinct solutions until there are no more or it has limit, and sets
 *count. Time grows with limit, and memory does not.

 Unless solutions is NULL, it has room for limit boards, and the first *count
 are written, packed, in no stated order. Returns the check status, so
 SUDOKU_OK with a count of 0 is a valid board without a solution. On any other
 status the count is 0.
 */
int sudoku_solutions(const char *cells81, size_t limit, char *solutions, size_t *count);

/*
 Makes a puzzle with exactly one solution.

 It fills a grid at random, then empties its cells in random order, skipping
 any whose loss would allow a second solution, until clues remain or none can
 go. So 81 gives the full grid, and 0 a minimal puzzle. Outside 0 to 81 it is
 SUDOKU_ERR_ARGUMENT, and nothing is written.

 One seed has one solution and one order, whatever clues is, on every platform
 and in every release. A low count is often missed: 3% of seeds end above 26
 clues, 44% above 24, and almost all above 20. Few clues does not mean hard:
 for a level, see sudoku_generate_graded.
 */
int sudoku_generate(unsigned int seed, int clues, char *puzzle81);

/* ==== Levels ==== */

/*
 Needs only a digit's one place in a box, or the last empty cell of a row or
 column. docs/levels.md explains every level, with an example.
 */
#define SUDOKU_LEVEL_EASY 1

/*
 Also needs a digit's one place in a row or column, or a cell that only one
 digit fits.
 */
#define SUDOKU_LEVEL_MEDIUM 2

/*
 Also needs to rule digits out, by SUDOKU_STEP_POINTING or SUDOKU_STEP_CLAIMING.
 */
#define SUDOKU_LEVEL_HARD 3

/*
 Also needs pairs, triples, X-wings and the like: the other SUDOKU_STEP_ kinds.
 */
#define SUDOKU_LEVEL_EXPERT 4

/*
 Needs more than those, such as chains or guessing.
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
 It looks the same after a quarter of a turn.
 */
#define SUDOKU_SYMMETRY_QUARTER_TURN 2

/*
 It looks the same with left and right swapped.
 */
#define SUDOKU_SYMMETRY_MIRROR 4

/*
 It looks the same with top and bottom swapped.
 */
#define SUDOKU_SYMMETRY_FLIP 8

/*
 It looks the same with rows and columns swapped.
 */
#define SUDOKU_SYMMETRY_DIAGONAL 16

/*
 Says how hard a puzzle is, and returns what sudoku_solve would.

 On SUDOKU_OK, *level is the lowest level whose steps fill the board; a full
 board is easy. Otherwise it is 0. The order of the steps does not matter, so
 a puzzle has the same level in every release.
 */
int sudoku_grade(const char *cells81, int *level);

/*
 Makes a puzzle with one solution and exactly this level.

 symmetry is an OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
 clues obeys. So cells come and go in sets, called orbits.

 With clues at 0, no orbit can be emptied without raising the level or
 allowing a second solution. Otherwise orbits are given back to that puzzle in
 one random order, skipping any that would lower the level, until it has at
 least clues or none can be given. The level always holds; the count is a wish.

 An unknown level or flag, or clues outside 0 to 81, is SUDOKU_ERR_ARGUMENT,
 and nothing is written. The four arguments give the same puzzle on every
 platform and in every release. Like sudoku_grade, it needs at most 32 KB of
 stack.
 */
int sudoku_generate_graded(unsigned int seed, int level, int symmetry, int clues, char *puzzle81);

/* ==== Mistakes and hints ==== */

/*
 A digit has one place left in a row, column or box. Where that is its last
 empty cell, the message calls it a full house.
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
 Two to four cells of a row, column or box have as many candidates between
 them, so its other cells cannot be those digits.
 */
#define SUDOKU_STEP_NAKED_SUBSET 5

/*
 Two to four digits have as many places between them in a row, column or box,
 so those cells can be no other digit.
 */
#define SUDOKU_STEP_HIDDEN_SUBSET 6

/*
 A digit's places in two to four rows lie in as many columns, so it cannot be
 in the rest of those columns; or the reverse. The X-wing is the smallest.
 */
#define SUDOKU_STEP_FISH 7

/*
 No step proves a cell, so this gives the solution's digit.
 */
#define SUDOKU_STEP_REVEAL 8

/*
 Finds a player's wrong digits, whether or not they clash with anything.

 Each of the 81 flags becomes 1 where cells81 has a digit that the puzzle's one
 solution does not, else 0. Returns the first of these that applies:

   SUDOKU_ERR_NULL
   SUDOKU_ERR_ARGUMENT  The puzzle is short or malformed.
   SUDOKU_ERR_LENGTH, SUDOKU_ERR_CELL
                        The player's board is short or malformed.
   what sudoku_solve says of a puzzle without exactly one solution
   SUDOKU_WRONG_DIGIT   A flag is set. With any other status, none is.
   SUDOKU_OK            No digit is wrong, whether or not the board is full.

 Like the hints, it needs at most 32 KB of stack.
 */
int sudoku_mistakes(const char *puzzle81, const char *cells81, unsigned char *flags81);

/*
 Names an empty cell that the board's digits prove, at the lowest level at
 which any can be proven. Which of several it names is not promised.

   *cell   0 to 80.
   *digit  The number 1 to 9.
   *level  The level whose steps prove it. SUDOKU_LEVEL_EXTREME proves
           nothing: it gives the solution's digit for a cell with the fewest
           candidates, counted after every step has struck what it can.
   *unit   Where the digit has one place left, after the hint's steps:
           rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. It is -1 if
           instead the cell has one candidate left, and at the extreme level.

 Returns what sudoku_solve would, so a player's wrong digit gives a conflict
 or SUDOKU_NO_SOLUTION: sudoku_mistakes finds that digit. A complete board
 gives SUDOKU_END. On any status but SUDOKU_OK, *cell and *unit are -1 and the
 others 0. level and unit may be NULL.
 */
int sudoku_hint(const char *cells81, int *cell, int *digit, int *level, int *unit);

/*
 Gives step index, from 0, of the proof of what sudoku_hint says.

 The last step fills the hint's cell; past it the status is SUDOKU_END. Each
 earlier step strikes candidates. These begin as the digits that an empty
 cell's row, column and box lack, and each step sees what the earlier ones
 left. No step is needless, and if one striking step can prove a cell at the
 hint's level, there is just one.

   *kind      A SUDOKU_STEP_ constant.
   pattern81  The candidates that the step rests on, as the masks of
              sudoku_candidates. In the last step, the hint's digit.
   struck81   The candidates that the step rules out.
   message    English for a player: "Pointing pair: in box 7, the digit 4 can
              only go in r7c1 or r7c3, so no other cell of row 7 can be 4."
              It is written as by sudoku_read_explained; 256 bytes hold any.
              The wording may change in any release.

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
 Checks a grid of any size, with any extra rules. The functions above are for
 9x9 boards alone. Time is linear in the cells and in groups_len.

   values     size * size numbers, row by row: 0 for empty, else 1 to size.
   size       1 to SUDOKU_MAX_SIZE.
   box_width  A box is this wide and size / box_width high, so it divides
              size. With 0 there are no boxes.
   groups     groups_len ints; may be NULL if that is 0. Each group is a count
              (1 to size), a sum, and count distinct cells. No number may
              repeat in it. A sum above 0 is missed by a full group that adds
              up to anything else, and by an unfinished one that has reached
              it. Groups may overlap. They express diagonals, jigsaw regions,
              windows, killer cages and knight's-move pairs.
   flags      May be NULL, and may not overlap the inputs. Each of its
              size * size bytes becomes the OR of the SUDOKU_..._CONFLICT values
              of the units and groups in which that cell's number repeats, and
              SUDOKU_SUM_CONFLICT for a filled cell of a group that misses its
              sum.

 Returns the first of these that applies:

   SUDOKU_ERR_NULL
   SUDOKU_ERR_ARGUMENT  A bad size, width or group, a negative sum, or a list
                        that ends inside a group. flags is untouched.
   SUDOKU_ERR_CELL      Values are out of range. Their flags are 255, and all
                        others 0.
   a conflict           The smallest that any cell has.
   SUDOKU_OK
 */
int sudoku_check_grid(const int *values,
                      int size,
                      int box_width,
                      const int *groups,
                      size_t groups_len,
                      unsigned char *flags);

/*
 Finds distinct solutions of a grid of any size, with any rules, until there
 are no more or it has limit. The first five arguments are sudoku_check_grid's.
 A limit of 1 solves, and 2 tells none, one and many apart.

   effort     Such a search can take years, so it makes at most this many
              guesses, or 100,000 if it is 0. Under very many groups, a costly
              guess counts as several, so effort bounds the time.
   solutions  NULL, or room for limit grids of size * size numbers, apart from
              the inputs. The first *count are written, packed.

   SUDOKU_OK       *count solutions were found: all of them, or limit.
   SUDOKU_GAVE_UP  The effort is spent. *count solutions were found so far.
                   That proves nothing about the rules: there may be more
                   solutions, even if *count is 0.
   any other       What sudoku_check_grid says, or SUDOKU_ERR_ARGUMENT for a
                   size above SUDOKU_MAX_SOLVE_SIZE or a groups_len above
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
 Makes a puzzle of any size, with any rules, that has exactly one solution.
 The first six arguments, their limits and the stack are those of
 sudoku_grid_solutions. docs/variants.md has recipes.

   values    Numbers that the solution must have; they need not stay as clues.
             A full grid is that solution, and NULL is the empty grid.
   symmetry  An OR of SUDOKU_SYMMETRY_... flags, all of which the pattern of
             clues obeys. So cells go in sets, called orbits.
   clues     The fewest to leave: size * size gives the full grid, and 0 as few
             as will do.
   puzzle    Room for size * size numbers. It may be the same buffer as values.

 It fills the rest of the grid at random, within the effort. Then it empties
 orbits in random order, skipping any whose loss would make a player guess, or
 leave fewer than clues. Without sums, singles alone finish the puzzle: a cell
 with one candidate, or a number's one place in a row, a column, a box or a
 group of size cells. With sums, it may also need what a cage's sum rules out.

 The effort does not cover the emptying, which makes no guess and always ends.
 It can take many seconds on a 25x25 with over a thousand overlapping cages.

 On any status but SUDOKU_OK nothing is written:

   SUDOKU_NO_SOLUTION   It is proven that no grid fits the values and rules.
   SUDOKU_GAVE_UP       The effort is spent. That proves nothing about them:
                        more effort, or another seed, may find a grid.
   SUDOKU_ERR_ARGUMENT  An unknown flag, or clues outside 0 to size * size.
   any other            What sudoku_grid_solutions says of these arguments.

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
 sudoku_generate_from_grid with NULL for values, an effort of 0 and no symmetry.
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
#define SUDOKU_VERSION_NUMBER 10400

#ifdef __cplusplus
}
#endif

#endif
