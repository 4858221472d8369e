/* A puzzle program of the old kind, which keeps its board as numbers. It plays a new game. */
#include <stdio.h>

#include <sudoku_validator.h>

static int grid[9][9];

/* The grid as the library takes it. A bad number makes a board that no call accepts. */
static const char *board(void)
{
    static char cells[SUDOKU_CELLS];
    sudoku_cells_from_ints((const int *)grid, cells);
    return cells;
}

static void show_pencil_marks(int row, int column)
{
    unsigned short masks[SUDOKU_CELLS];
    int digit;

    sudoku_candidates(board(), masks);
    printf("r%dc%d could be:", row + 1, column + 1);
    for (digit = 1; digit <= 9; digit++)
        if (masks[row * 9 + column] & 1 << (digit - 1))
            printf(" %d", digit);
    putchar('\n');
}

static void play(int row, int column, int digit)
{
    unsigned char flags[SUDOKU_CELLS];
    int cell, allowed = sudoku_can_place(board(), row * 9 + column, digit);

    printf("%d in r%dc%d is %s", digit, row + 1, column + 1, allowed ? "fine" : "a mistake:");
    grid[row][column] = digit;
    sudoku_conflicts(board(), flags);
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        if (flags[cell])
            printf(" r%dc%d", cell / 9 + 1, cell % 9 + 1);
    putchar('\n');
}

/* Fills one empty cell that has a single candidate. Returns 0 if there is none. */
static int hint(void)
{
    unsigned short masks[SUDOKU_CELLS];
    int cell, digit;

    sudoku_candidates(board(), masks);
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        for (digit = 1; digit <= 9; digit++)
            if (grid[cell / 9][cell % 9] == 0 && masks[cell] == 1 << (digit - 1))
                return grid[cell / 9][cell % 9] = digit;
    return 0;
}

int main(void)
{
    char puzzle[SUDOKU_CELLS];
    int hints = 0, status;

    /* A saved game need keep only the seed and the number of clues. */
    sudoku_generate(2026, 40, puzzle);
    sudoku_cells_to_ints(puzzle, (int *)grid);

    show_pencil_marks(0, 2);
    play(0, 2, 8);
    play(0, 2, 6);
    while (!sudoku_is_complete(board()) && hint())
        hints++;

    status = sudoku_check_answer(puzzle, board(), SUDOKU_CELLS, NULL, NULL);
    printf("after %d hints: %s\n", hints, status ? sudoku_status_string(status) : "solved");
    return status != SUDOKU_OK;
}
