/* Tests the pointer rules of the validating exports. */
#include "support.h"

#include <limits.h>

static void null_pointers(void)
{
    int cell = 7, other = 7;
    CHECK(sudoku_is_valid(NULL) == 0);
    CHECK(sudoku_check(NULL, 5, &cell, &other) == SUDOKU_ERR_NULL && cell == -1 && other == -1);
    CHECK(sudoku_check(EIGHTS, 81, NULL, NULL) == SUDOKU_BOX_CONFLICT);
    CHECK(sudoku_check(EIGHTS, 81, &cell, NULL) == SUDOKU_BOX_CONFLICT && cell == 20);
    CHECK(sudoku_check(EIGHTS, 81, NULL, &other) == SUDOKU_BOX_CONFLICT && other == 0);
}

static void wrong_lengths(char *fence)
{
    for (size_t length = 0; length < 81; length++) {
        int cell = 7, other = 7;
        char *text = against(fence, SOLVED, length + 1);
        text[length] = '\0';
        CHECK(sudoku_is_valid(text) == 0);
        text = against(fence, SOLVED, length);
        CHECK(sudoku_check(text, length, &cell, &other) == SUDOKU_ERR_LENGTH);
        CHECK(cell == -1 && other == -1);
    }
    CHECK(sudoku_check(SOLVED "\n", 82, NULL, NULL) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_is_valid(SOLVED "\n") == 1);
}

static void unterminated(char *board)
{
    int cell;
    CHECK(sudoku_is_valid(memcpy(board, SOLVED, 81)) == 1);
    CHECK(sudoku_check(board, 81, &cell, NULL) == SUDOKU_OK && cell == -1);
    board[80] = '7';
    CHECK(sudoku_is_valid(board) == 0);
    CHECK(sudoku_check(board, 81, &cell, NULL) == SUDOKU_ROW_CONFLICT && cell == 80);
    board[80] = '\0';
    CHECK(sudoku_check(board, 81, &cell, NULL) == SUDOKU_ERR_CELL && cell == 80);
}

static void descriptions(void)
{
    const int statuses[] = {0,   1,  2,  4,  8,  16, 32, 64, 128,    256,
                            512, -1, -2, -3, -4, -5, -6, -7, INT_MIN};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        for (size_t j = 0; j < i; j++)
            CHECK(strcmp(sudoku_status_string(statuses[i]), sudoku_status_string(statuses[j])));
    CHECK(strlen(sudoku_status_string(INT_MAX)) > 0);
    CHECK(sudoku_version() == SUDOKU_VERSION_NUMBER && sudoku_version() == PROJECT_VERSION_NUMBER);
}

int main(void)
{
    char *fence = new_fence(), *heap = malloc(81);
    CHECK(heap);
    null_pointers();
    wrong_lengths(fence);
    unterminated(fence - 81);
    unterminated(fence - FENCED_SIZE);
    unterminated(heap);
    descriptions();
    free(heap);
    return 0;
}
