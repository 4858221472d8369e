/*
 * Checks the boards given as arguments, or two classic ones.
 * Exits with 0 if all are valid, 1 for a conflict, and 2 for a malformed board.
 */
#include <stdio.h>
#include <string.h>

#include <sudoku_validator.h>

/* The 81 bytes of a char[9][9] are a board as they stand; no terminator is needed. */
static int isValidSudoku(char board[9][9])
{
    return sudoku_is_valid((const char *)board);
}

/* Prints the verdict with its reason, and returns the exit code. */
static int explain(const char *cells, size_t length)
{
    int cell, other;
    int status = sudoku_check(cells, length, &cell, &other);
    const char *reason = sudoku_status_string(status);

    if (status == SUDOKU_OK) {
        puts("valid");
        return 0;
    }
    if (status > 0) {
        printf("not valid: %s (the %cs in cells %d and %d)\n", reason, cells[cell], other, cell);
        return 1;
    }
    if (status == SUDOKU_ERR_CELL)
        printf("malformed: %s (cell %d)\n", reason, cell);
    else
        printf("malformed: %s (%lu bytes)\n", reason, (unsigned long)length);
    return 2;
}

static void show(char board[9][9])
{
    int row;
    for (row = 0; row < 9; row++)
        printf("  %.9s\n", board[row]);
    if (isValidSudoku(board))
        puts("valid");
    else
        explain((const char *)board, SUDOKU_CELLS);
}

int main(int argc, char **argv)
{
    int i, worst = 0;

    if (argc < 2) {
        char board[9][9];
        memcpy(board,
               "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
               sizeof board);
        show(board);
        putchar('\n');
        board[0][0] = '8';
        show(board);
    }
    for (i = 1; i < argc; i++) {
        int code = explain(argv[i], strlen(argv[i]));
        if (code > worst)
            worst = code;
    }
    return worst;
}
