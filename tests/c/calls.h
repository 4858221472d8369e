/*
 * Lists a call of every export, for the tests that measure stacks or must link every export. It
 * needs no C library. Define CALL(name, max_kb, test), and expand EVERY_CALL. `test` makes the call
 * and is true if the answer is right. `max_kb` is the kilobytes of stack that the manual allows.
 */
#include <sudoku_validator.h>

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASHING "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define STUCK "75826.3.4.6...872..9.7.3865985136472437892..662147593884.3..6.751.68724..76..4.8."
#define OPEN "1................................................................................"

static char board[SUDOKU_CELLS], message[128];
static unsigned char bytes[SUDOKU_CELLS];
static unsigned short masks[SUDOKU_CELLS];
static int ints[25 * 25], empty[25 * 25], cell, digit;
static const int group[] = {2, 3, 0, 1}, cage[] = {6, 70, 0, 1, 2, 3, 4, 5}, grid[17 * 17] = {1, 1};
static size_t number;

/* Returns a list of groups of this length: the cage, and then copies of it that have no sum. */
static const int *cages(int length)
{
    static int list[2056];
    for (int index = 0; index < length; index++)
        list[index] = index > 1 && index % 8 == 1 ? 0 : cage[index % 8];
    return list;
}

#define EVERY_CALL \
    CALL("sudoku_version", 1, sudoku_version() == SUDOKU_VERSION_NUMBER) \
    CALL("sudoku_status_string", 1, *sudoku_status_string(SUDOKU_OK) == 'n') \
    CALL("sudoku_is_valid", 1, sudoku_is_valid(CLASSIC) && !sudoku_is_valid("53")) \
    CALL("sudoku_check", 1, sudoku_check(CLASHING, 81, &cell, &digit) == SUDOKU_BOX_CONFLICT) \
    CALL("sudoku_is_complete", 1, !sudoku_is_complete(CLASSIC)) \
    CALL("sudoku_can_place", 2, sudoku_can_place(CLASSIC, 2, 4)) \
    CALL("sudoku_conflicts", 2, sudoku_conflicts(CLASHING, bytes) == SUDOKU_BOX_CONFLICT) \
    CALL("sudoku_candidates", 2, sudoku_candidates(CLASSIC, masks) == SUDOKU_OK) \
    CALL("sudoku_check_answer", 2, sudoku_check_answer(OPEN, OPEN, 81, 0, 0) == SUDOKU_UNFINISHED) \
    CALL("sudoku_cells_to_ints", 2, sudoku_cells_to_ints(CLASSIC, ints) == SUDOKU_OK) \
    CALL("sudoku_cells_from_ints", 2, sudoku_cells_from_ints(ints, board) == SUDOKU_OK) \
    CALL("sudoku_cells_to_bytes", 2, sudoku_cells_to_bytes(CLASSIC, bytes) == SUDOKU_OK) \
    CALL("sudoku_cells_from_bytes", 2, sudoku_cells_from_bytes(bytes, board) == SUDOKU_OK) \
    CALL("sudoku_check_grid, up to 16x16", 3, sudoku_check_grid(grid, 9, 3, group, 4, bytes) == 1) \
    CALL("sudoku_check_grid, larger", 5, sudoku_check_grid(grid, 17, 0, group, 4, 0) == 1) \
    CALL("sudoku_validate_many", 5, \
         !sudoku_validate_many(REPEAT_32(CLASSIC), 32, 81, bytes) && *bytes) \
    CALL("sudoku_read", 20, (number = 0, !sudoku_read("[" CLASSIC "]", 83, &number, board, 0))) \
    CALL("sudoku_read_explained", 20, \
         (number = 0, sudoku_read_explained(CLASSIC, 9, &number, board, 0, message, 128) < 0)) \
    CALL("sudoku_solve", 32, sudoku_solve(OPEN, board) == SUDOKU_MANY_SOLUTIONS) \
    CALL("sudoku_solutions", 32, !sudoku_solutions(OPEN, 3000, 0, &number) && number == 3000) \
    CALL("sudoku_generate", 32, \
         !sudoku_generate(2026, 30, board) && board[0] == '8' && board[1] == '4') \
    CALL("sudoku_generate_graded", 32, \
         !sudoku_generate_graded(2026, 4, 0, 0, board) && board[5] == '9') \
    CALL("sudoku_grade", 32, !sudoku_grade(board, &cell) && cell == SUDOKU_LEVEL_EXPERT) \
    CALL("sudoku_hint", 32, !sudoku_hint(board, &cell, &digit, 0, 0) && board[cell] == '.') \
    CALL("sudoku_hint_step", 32, \
         !sudoku_hint_step(STUCK, 0, &cell, masks, 0, message, 128) && \
             cell > SUDOKU_STEP_CLAIMING) \
    CALL("sudoku_mistakes", 32, \
         sudoku_mistakes(CLASSIC, CLASHING, bytes) == SUDOKU_WRONG_DIGIT && *bytes) \
    CALL("sudoku_generate_grid, up to 16x16", 48, \
         !sudoku_generate_grid(1, 16, 4, cage, 8, 0, ints)) \
    CALL("sudoku_generate_from_grid, up to 16x16", 48, \
         !sudoku_generate_from_grid(empty, 16, 4, cages(2048), 2048, 0, 1, \
                                    SUDOKU_SYMMETRY_HALF_TURN, 0, ints)) \
    CALL("sudoku_grid_solutions, up to 16x16", 48, \
         !sudoku_grid_solutions(empty, 16, 4, cages(2048), 2048, 0, 2, 0, &number) && number == 2) \
    CALL("sudoku_generate_grid, with more groups", 64, \
         !sudoku_generate_grid(1, 16, 4, cages(2056), 2056, 0, ints)) \
    CALL("sudoku_grid_solutions, with more groups", 64, \
         !sudoku_grid_solutions(empty, 16, 4, cages(2056), 2056, 0, 2, 0, &number) && number == 2) \
    CALL("sudoku_generate_grid, larger", 256, !sudoku_generate_grid(1, 25, 5, cage, 8, 0, ints)) \
    CALL("sudoku_grid_solutions, larger", 256, \
         !sudoku_grid_solutions(empty, 25, 5, cage, 8, 0, 1, ints, &number) && number == 1)

#define REPEAT_4(text) text text text text
#define REPEAT_32(text) REPEAT_4(REPEAT_4(text)) REPEAT_4(REPEAT_4(text))
