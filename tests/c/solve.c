/* The pointer rules of sudoku_solve. */
#include "support.h"

#define DEAD_END "12345678.........9..............................................................."
#define NO_CLUES "................................................................................."

int main(void)
{
    char *source = new_fence(), *board = new_fence() - 81;

    memset(board, 'x', 81);
    CHECK(sudoku_solve(NULL, board) == SUDOKU_ERR_NULL);
    CHECK(sudoku_solve(against(source, "53.", 4), board) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_solve(board, board) == SUDOKU_ERR_CELL);
    CHECK(sudoku_solve(against(source, EIGHTS, 81), board) == SUDOKU_BOX_CONFLICT);
    CHECK(all_are(board, 81, 'x'));

    CHECK(sudoku_solve(against(source, PUZZLE, 81), NULL) == SUDOKU_OK);
    CHECK(sudoku_solve(memcpy(board, PUZZLE, 81), board) == SUDOKU_OK);
    CHECK(memcmp(board, SOLVED, 81) == 0);
    CHECK(sudoku_solve(memcpy(board, DEAD_END, 81), board) == SUDOKU_NO_SOLUTION);
    CHECK(memcmp(board, DEAD_END, 81) == 0);
    CHECK(sudoku_solve(memcpy(board, NO_CLUES, 81), board) == SUDOKU_MANY_SOLUTIONS);
    CHECK(sudoku_is_complete(board));
    return 0;
}
