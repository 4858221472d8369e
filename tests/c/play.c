/* Tests the pointer rules and bad arguments of the functions that a game calls. */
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

    for (int i = 0; i < 81; i++) {
        ints[i] = PUZZLE[i] == '.' ? 0 : PUZZLE[i] - '0';
        cells[i] = (char)ints[i];
    }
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

static void back_to_numbers(char *source, char *sink)
{
    int *ints = (int *)sink - 81;
    unsigned char *bytes = (unsigned char *)sink - 81;

    memset(ints, 'x', 81 * sizeof *ints);
    CHECK(sudoku_cells_to_ints(NULL, ints) == SUDOKU_ERR_NULL);
    CHECK(sudoku_cells_to_ints(PUZZLE, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_cells_to_ints(against(source, "53", 3), ints) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_cells_to_bytes((char *)bytes, bytes) == SUDOKU_ERR_CELL);
    CHECK(all_are(ints, 81 * sizeof *ints, 'x'));

    CHECK(sudoku_cells_to_ints(memcpy(ints, EIGHTS, 81), ints) == SUDOKU_OK);
    CHECK(ints[0] == 8 && ints[2] == 0 && ints[80] == 9);
    CHECK(sudoku_cells_to_bytes(against(source, PUZZLE, 81), bytes) == SUDOKU_OK);
    CHECK(bytes[0] == 5 && bytes[2] == 0 && bytes[80] == 9);
}

/* Returns true if sudoku_check_answer gives this status and names these cells. */
static int answer_gives(const char *puzzle, const char *answer, size_t len, int status, int cell,
                        int other)
{
    int found[2] = {99, 99};
    return sudoku_check_answer(puzzle, answer, len, NULL, NULL) == status &&
           sudoku_check_answer(puzzle, answer, len, found, found + 1) == status &&
           found[0] == cell && found[1] == other;
}

static void answers(char *source, char *second)
{
    char *puzzle = against(source, PUZZLE, 81), *answer = against(second, SOLVED, 81);

    CHECK(answer_gives(puzzle, answer, 81, SUDOKU_OK, -1, -1));
    CHECK(answer_gives(puzzle, answer + 1, 80, SUDOKU_ERR_LENGTH, -1, -1));
    CHECK(answer_gives(puzzle, puzzle, 81, SUDOKU_UNFINISHED, 2, -1));
    answer[2] = '5';
    CHECK(answer_gives(puzzle, answer, 81, SUDOKU_ROW_CONFLICT, 2, 0));
    answer[80] = '.';
    CHECK(answer_gives(puzzle, answer, 81, SUDOKU_CLUE_CHANGED, 80, -1));
    answer[79] = '\0';
    CHECK(answer_gives(puzzle, answer, 81, SUDOKU_ERR_CELL, 79, -1));
    CHECK(answer_gives(answer, puzzle, 0, SUDOKU_ERR_ARGUMENT, -1, -1));
    CHECK(answer_gives(answer, NULL, 81, SUDOKU_ERR_NULL, -1, -1));
    CHECK(answer_gives(NULL, puzzle, 81, SUDOKU_ERR_NULL, -1, -1));
}

int main(void)
{
    char *source = new_fence(), *sink = new_fence();
    bad_boards(source, sink);
    moves(source);
    in_place(sink);
    numbers(source, sink);
    back_to_numbers(source, sink);
    answers(source, sink);
    return 0;
}
