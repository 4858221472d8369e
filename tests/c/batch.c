/* Tests sudoku_validate_many at many counts, strides and alignments, next to guard pages. */
#include "support.h"

#include <stdint.h>

enum { MAX_COUNT = 200 };

/* Writes a board that is valid or has one fault, and returns 1 if it is valid. */
static int random_board(char *board)
{
    const int cell = rand() % 81;
    memcpy(board, SOLVED, 81);
    switch (rand() % 4) {
    case 0:
        board[cell] = board[cell] == '9' ? '1' : (char)(board[cell] + 1);
        return 0;
    case 1:
        board[cell] = '\0';
        return 0;
    default:
        board[cell] = '.';
        return 1;
    }
}

static void batch(char *boards, size_t count, size_t stride, unsigned char *valid)
{
    unsigned char right[MAX_COUNT];
    for (size_t i = 0; i < count; i++)
        right[i] = (unsigned char)random_board(boards + i * stride);
    memset(valid - 1, 'x', count + 1);
    CHECK(sudoku_validate_many(boards, count, stride, valid) == SUDOKU_OK);
    CHECK(memcmp(valid, right, count) == 0 && valid[-1] == 'x');
}

static void bad_arguments(void)
{
    unsigned char valid = 'x';
    CHECK(sudoku_validate_many(NULL, 0, 0, NULL) == SUDOKU_OK);
    CHECK(sudoku_validate_many(NULL, 1, 81, &valid) == SUDOKU_ERR_NULL);
    CHECK(sudoku_validate_many(SOLVED, 1, 81, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_validate_many(SOLVED, 1, 80, &valid) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_validate_many(SOLVED, SIZE_MAX, 81, &valid) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_validate_many(SOLVED, 2, PTRDIFF_MAX - 80, &valid) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_validate_many(SOLVED, 3, SIZE_MAX / 2 + 1, &valid) == SUDOKU_ERR_ARGUMENT);
    CHECK(valid == 'x');
    CHECK(sudoku_validate_many(SOLVED, 1, SIZE_MAX, &valid) == SUDOKU_OK && valid == 1);
}

int main(void)
{
    const size_t strides[] = {81, 82, 83, 96, 128, 257};
    char *source = new_fence();
    unsigned char *sink = (unsigned char *)new_fence();

    srand(1);
    for (size_t s = 0; s < sizeof strides / sizeof *strides; s++) {
        for (size_t count = 1; count <= MAX_COUNT; count++) {
            const size_t stride = strides[s], size = (count - 1) * stride + 81;
            batch(source - size, count, stride, sink - count);
            batch(source - FENCED_SIZE, count, stride, sink - count);
        }
    }
    for (size_t shift = 0; shift < 64; shift++)
        batch(source - FENCED_SIZE + shift, 70, 82, sink - 70 - shift);
    bad_arguments();
    return 0;
}
