/*
 * Makes a killer as newspapers print them: connected cages that may cross boxes, and no clues.
 *
 *     killer [SEED]
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <sudoku_validator.h>

#define NO_CAGE (-1)

static int solution[SUDOKU_CELLS];
/* Each cell's cage. A cage is identified by its first cell, in reading order. */
static int cage_of[SUDOKU_CELLS];

/* Returns a random neighbour of the cell. At an edge, it may return the cell itself. */
static int beside(int cell)
{
    switch (rand() % 4) {
    case 0:
        return cell >= 9 ? cell - 9 : cell;
    case 1:
        return cell < 72 ? cell + 9 : cell;
    case 2:
        return cell % 9 > 0 ? cell - 1 : cell;
    default:
        return cell % 9 < 8 ? cell + 1 : cell;
    }
}

/* Adds a cell to a cage, unless the cage has its number already. Returns whether it did. */
static int join(int cage, int cell)
{
    int other;
    for (other = 0; other < SUDOKU_CELLS; other++)
        if (cage_of[other] == cage && solution[other] == solution[cell])
            return 0;
    cage_of[cell] = cage;
    return 1;
}

/* Grows a cage of up to four cells. Returns 0 if the first cell is left alone in its cage. */
static int grow_cage(int first)
{
    int cells[4], count = 1, wanted = 2 + rand() % 3, tries;

    cage_of[first] = cells[0] = first;
    for (tries = 0; tries < 20 && count < wanted; tries++) {
        int next = beside(cells[rand() % count]);
        if (cage_of[next] == NO_CAGE && join(first, next))
            cells[count++] = next;
    }
    /* A cage of one cell would be a clue, so that cell joins an earlier cage. */
    for (tries = 0; tries < 20 && count == 1; tries++) {
        int cage = cage_of[beside(first)];
        if (cage != NO_CAGE && cage < first && join(cage, first))
            return 1;
    }
    return count > 1;
}

/* Divides the grid into cages. Returns 0 if the layout has a cage of one cell. */
static int grow_cages(void)
{
    int cell;
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        cage_of[cell] = NO_CAGE;
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        if (cage_of[cell] == NO_CAGE && !grow_cage(cell))
            return 0;
    return 1;
}

static int sum_of(int cage)
{
    int cell, sum = 0;
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        if (cage_of[cell] == cage)
            sum += solution[cell];
    return sum;
}

/* Lists each cage as its number of cells, its sum and its cells. Returns the list's length. */
static size_t list_cages(int *list)
{
    int *end = list, cage, cell;
    for (cage = 0; cage < SUDOKU_CELLS; cage++) {
        if (cage_of[cage] == cage) {
            int *head = end;
            end += 2;
            for (cell = 0; cell < SUDOKU_CELLS; cell++)
                if (cage_of[cell] == cage)
                    *end++ = cell;
            head[0] = (int)(end - head) - 2;
            head[1] = sum_of(cage);
        }
    }
    return (size_t)(end - list);
}

/*
 * Returns whether the cages alone make a puzzle. The library keeps a clue only where a player would
 * have to guess without it, and most layouts need some.
 */
static int needs_no_clue(void)
{
    static const int empty[SUDOKU_CELLS] = {0};
    int cages[3 * SUDOKU_CELLS], puzzle[SUDOKU_CELLS];
    int status = sudoku_generate_from_grid(solution, 9, 3, cages, list_cages(cages), 0, 0,
                                           SUDOKU_SYMMETRY_NONE, 0, puzzle);
    if (status != SUDOKU_OK) {
        fprintf(stderr, "killer: %s\n", sudoku_status_string(status));
        exit(1);
    }
    return memcmp(puzzle, empty, sizeof puzzle) == 0;
}

/* Draws the line above a row. The line above row 9 is the grid's lower edge. */
static void draw_walls_above(int row)
{
    int column;
    for (column = 0; column < 9; column++) {
        int cell = row * 9 + column;
        putchar(row % 3 == 0 || column % 3 == 0 ? '#' : '+');
        fputs(row % 9 == 0 || cage_of[cell] != cage_of[cell - 9] ? "----" : "    ", stdout);
    }
    puts("#");
}

static void draw_row(int row, int with_sums)
{
    int cell;
    for (cell = row * 9; cell < row * 9 + 9; cell++) {
        putchar(cell % 9 == 0 || cage_of[cell] != cage_of[cell - 1] ? '|' : ' ');
        if (with_sums && cage_of[cell] == cell)
            printf("%-4d", sum_of(cell));
        else
            fputs("    ", stdout);
    }
    puts("|");
}

int main(int argc, char **argv)
{
    char *end = NULL;
    unsigned seed = argc > 1 ? (unsigned)strtoul(argv[1], &end, 10) : (unsigned)time(NULL);
    int row, cell, status;

    if (argc > 2 || (end && (*end || end == argv[1]))) {
        fputs("usage: killer [SEED]\n", stderr);
        return 2;
    }
    status = sudoku_generate_grid(seed, 9, 3, NULL, 0, SUDOKU_CELLS, solution);
    if (status != SUDOKU_OK) {
        fprintf(stderr, "killer: %s\n", sudoku_status_string(status));
        return 1;
    }
    srand(seed);
    while (!grow_cages() || !needs_no_clue())
        continue;

    printf("Killer %u. No digit repeats in a row, a column, a box (#) or a cage.\n", seed);
    puts("A cage's digits add up to the number in its corner.\n");
    for (row = 0; row < 9; row++) {
        draw_walls_above(row);
        draw_row(row, 1);
        draw_row(row, 0);
    }
    draw_walls_above(9);
    puts("\nIts solution:");
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
        printf(cell % 9 < 8 ? "%d " : "%d\n", solution[cell]);
    return 0;
}
