/* The pointer rules and bad arguments of the calls of a game. */
#include "support.h"

#include <limits.h>

static void bad_board(const char *board, int status, char *sink)
{
    unsigned char *flags = memset(sink - 81, 'x', 81);
    CHECK(sudoku_conflicts(board, flags) == status && all_are(flags, 81, 0));
    unsigned short *masks = memset(sink - 162, 'x', 162);
    CHECK(sudoku_candidates(board, masks) == status && all_are(masks, 162, 0));
    CHECK(sudoku_is_complete(board) == 0 && sudoku_can_place(board, 0, 5) == 0);
}

static void bad_boards(char *source, char *sink)
{
    bad_board(NULL, SUDOKU_ERR_NULL, sink);
    for (size_t length = 0; length < 81; length++) {
        char *board = against(source, SOLVED, length + 1);
        board[length] = '\0';
        bad_board(board, SUDOKU_ERR_LENGTH, sink);
        board = against(source, SOLVED, 81);
        board[length] = 'x';
        bad_board(board, SUDOKU_ERR_CELL, sink);
    }
    CHECK(sudoku_conflicts(PUZZLE, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_candidates(PUZZLE, NULL) == SUDOKU_ERR_NULL);
}

static void moves(char *source)
{
    const int bad[][2] = {{-1, 1}, {81, 1}, {INT_MIN, 1}, {2, 0}, {2, 10}, {2, '1'}, {2, 257}};
    const char *board = against(source, PUZZLE, 81);
    CHECK(sudoku_can_place(board, 2, 1) == 1 && sudoku_can_place(board, 80, 9) == 1);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        CHECK(sudoku_can_place(board, bad[i][0], bad[i][1]) == 0);
    CHECK(sudoku_is_complete(against(source, SOLVED, 81)) == 1);
}

static void in_place(char *fence)
{
    unsigned char *flags = against(fence, EIGHTS, 81);
    CHECK(sudoku_conflicts((char *)flags, flags) == SUDOKU_BOX_CONFLICT);
    CHECK(flags[0] == (SUDOKU_BOX_CONFLICT | SUDOKU_COLUMN_CONFLICT) && flags[1] == 0);

    unsigned short *masks = memcpy(fence - 162, PUZZLE, 81);
    CHECK(sudoku_candidates((char *)masks, masks) == SUDOKU_OK);
    CHECK(masks[2] == (1 | 2 | 8) && masks[40] == 16);
}

static void numbers(char *source, char *sink)
{
    const int bad[] = {-1, 10, '1', 256, 257, INT_MIN, INT_MAX};
    int *ints = (int *)source - 81;
    char *cells = sink - 81;

    for (int i = 0; i < 81; i++)
        cells[i] = (char)(ints[i] = PUZZLE[i] == '.' ? 0 : PUZZLE[i] - '0');
    CHECK(sudoku_cells_from_bytes((unsigned char *)cells, cells) == SUDOKU_OK);
    CHECK(memcmp(cells, PUZZLE, 81) == 0);
    CHECK(sudoku_cells_from_bytes((unsigned char *)cells, cells) == SUDOKU_ERR_CELL);
    CHECK(all_are(cells, 81, '?'));

    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        ints[80] = bad[i];
        CHECK(sudoku_cells_from_ints(ints, cells) == SUDOKU_ERR_CELL);
        CHECK(memcmp(cells, PUZZLE, 80) == 0 && cells[80] == '?');
    }
    ints[80] = 9;
    CHECK(sudoku_cells_from_ints(ints, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_cells_from_ints(ints, (char *)ints) == SUDOKU_OK && memcmp(ints, PUZZLE, 81) == 0);

    CHECK(sudoku_cells_from_ints(NULL, cells) == SUDOKU_ERR_NULL && all_are(cells, 81, '?'));
    memcpy(cells, PUZZLE, 81);
    CHECK(sudoku_cells_from_bytes(NULL, cells) == SUDOKU_ERR_NULL && all_are(cells, 81, '?'));
}

int main(void)
{
    char *source = new_fence(), *sink = new_fence();
    bad_boards(source, sink);
    moves(source);
    in_place(sink);
    numbers(source, sink);
    return 0;
}
