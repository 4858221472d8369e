/*
 * A puzzle program of the old kind, which keeps its board as numbers. It plays a new game.
 *
 *     game [LEVEL]    from 1, easy, to 5, extreme
 */
#include <stdio.h>
#include <stdlib.h>

#include <sudoku_validator.h>

static const char *const LEVELS[] = {"", "easy", "medium", "hard", "expert", "extreme"};

static int grid[9][9];

/* Converts the grid to the library's text. A bad number makes a board that no call accepts. */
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

    printf("%d in r%dc%d is %s", digit, row + 1, column + 1, allowed ? "allowed" : "a clash:");
    grid[row][column] = digit;
    sudoku_conflicts(board(), flags);
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        if (flags[cell])
            printf(" r%dc%d", cell / 9 + 1, cell % 9 + 1);
    putchar('\n');
}

/* Names each wrong digit, and takes it back. A wrong digit need not clash with anything. */
static void take_back_mistakes(const char *puzzle)
{
    unsigned char flags[SUDOKU_CELLS];
    int cell;

    sudoku_mistakes(puzzle, board(), flags);
    for (cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (flags[cell]) {
            printf("the %d in r%dc%d is wrong\n", grid[cell / 9][cell % 9], cell / 9 + 1,
                   cell % 9 + 1);
            grid[cell / 9][cell % 9] = 0;
        }
    }
}

/* Explains the next cell and fills it. Returns 0 if the board is complete, or has a mistake. */
static int hint(void)
{
    char message[256];
    int cell, digit, level, step = 0;

    if (sudoku_hint(board(), &cell, &digit, &level, NULL) != SUDOKU_OK)
        return 0;
    printf("%s hint: %d in r%dc%d\n", LEVELS[level], digit, cell / 9 + 1, cell % 9 + 1);
    while (sudoku_hint_step(board(), step++, NULL, NULL, NULL, message, sizeof message) ==
           SUDOKU_OK)
        printf("  %s\n", message);
    grid[cell / 9][cell % 9] = digit;
    return 1;
}

int main(int argc, char **argv)
{
    char puzzle[SUDOKU_CELLS];
    int level = argc > 1 ? atoi(argv[1]) : SUDOKU_LEVEL_HARD;
    int cell = 0, hints = 0, status;

    /* A saved game need keep only these four numbers. */
    if (sudoku_generate_graded(2026, level, SUDOKU_SYMMETRY_HALF_TURN, 30, puzzle) != SUDOKU_OK) {
        fputs("usage: game [LEVEL], from 1 (easy) to 5 (extreme)\n", stderr);
        return 2;
    }
    sudoku_cells_to_ints(puzzle, (int *)grid);
    printf("a new puzzle: %s\n", LEVELS[level]);

    /* The player tries a 1 and then a 5 in the first empty cell, and asks for help. */
    while (puzzle[cell] != '.')
        cell++;
    show_pencil_marks(cell / 9, cell % 9);
    play(cell / 9, cell % 9, 1);
    play(cell / 9, cell % 9, 5);
    take_back_mistakes(puzzle);
    while (hint())
        hints++;

    status = sudoku_check_answer(puzzle, board(), SUDOKU_CELLS, NULL, NULL);
    printf("after %d hints: %s\n", hints, status ? sudoku_status_string(status) : "solved");
    return status != SUDOKU_OK;
}
