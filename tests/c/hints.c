/* Tests the pointer rules of sudoku_mistakes and sudoku_hint_step. */
#include "support.h"

#define HARD "5.7.9.4..2.95.4.7.8.47.6.95392617548158342769746958.3.681475923975.....4423..9.57"

static char *fences[4];

static void mistakes(void)
{
    char *puzzle = against(fences[0], PUZZLE, 81), *board = against(fences[1], EIGHTS, 81);
    unsigned char *flags = against(fences[2], SOLVED, 81);

    CHECK(sudoku_mistakes(puzzle, board, flags) == SUDOKU_WRONG_DIGIT);
    CHECK(flags[0] == 1 && all_are(flags + 1, 80, 0));
    CHECK(sudoku_mistakes(NULL, "short", flags) == SUDOKU_ERR_NULL && all_are(flags, 81, 0));
    CHECK(sudoku_mistakes("short", NULL, flags) == SUDOKU_ERR_NULL);
    CHECK(sudoku_mistakes("short", board, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_mistakes("short", "short", flags) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_mistakes(board, "short", flags) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_mistakes(puzzle, board, (unsigned char *)board) == SUDOKU_WRONG_DIGIT &&
          board[0] == 1);
}

/* Returns true if asking for this step gives this status and clears every output. */
static int is_refused(const char *board, int index, int status)
{
    unsigned short *pattern = memset(fences[1] - 162, 'x', 162),
                   *struck = memset(fences[2] - 162, 'x', 162);
    char *message = against(fences[3], "x", 1);
    int kind = -1;
    return sudoku_hint_step(board, index, &kind, pattern, struck, message, 1) == status && !kind &&
           all_are(pattern, 162, 0) && all_are(struck, 162, 0) && !*message;
}

static void steps(void)
{
    char *board = against(fences[0], HARD, 81), *message = fences[3] - 9;
    int kind;

    CHECK(sudoku_hint_step(board, 0, &kind, NULL, NULL, message, 9) == SUDOKU_OK);
    CHECK(kind == SUDOKU_STEP_POINTING && !strcmp(message, "Pointing"));
    CHECK(sudoku_hint_step(board, 1, NULL, NULL, NULL, NULL, 0) == SUDOKU_OK);
    CHECK(sudoku_hint_step(board, 1, NULL, NULL, NULL, NULL, 1) == SUDOKU_ERR_NULL);
    CHECK(is_refused(board, 2, SUDOKU_END) && is_refused(board, -1, SUDOKU_ERR_ARGUMENT));
    CHECK(is_refused(SOLVED, 0, SUDOKU_END) && is_refused(EIGHTS, 0, SUDOKU_BOX_CONFLICT));
    CHECK(is_refused(NULL, 0, SUDOKU_ERR_NULL) && is_refused("short", 0, SUDOKU_ERR_LENGTH));
    CHECK(sudoku_hint_step(board, 0, NULL, NULL, NULL, board, 81) == SUDOKU_OK && *board == 'P');
}

int main(void)
{
    for (int i = 0; i < 4; i++)
        fences[i] = new_fence();
    mistakes();
    steps();
    return 0;
}
