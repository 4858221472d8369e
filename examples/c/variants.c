/* Boards of another size, and with other rules: checking them, and making a killer. */
#include <stdio.h>

#include <sudoku_validator.h>

static void report(const char *name, int status, const unsigned char *flags, int size)
{
    int cell;
    printf("%s: %s", name, sudoku_status_string(status));
    for (cell = 0; status > 0 && cell < size * size; cell++)
        if (flags[cell])
            printf(" r%dc%d", cell / size + 1, cell % size + 1);
    putchar('\n');
}

/* Fills a grid, adds up cages, generates a puzzle for them, and counts its solutions. */
static int make_killer(void)
{
    /* Each letter is a cage. None leaves its box, so no number can repeat in it. */
    static const char map[] = "aabccdeef" "gbbhddiff" "gjjhkkill" "mmnooprrs" "tnnuppvss" "twwuxxvyy"
                              "AABCCDEEF" "GBBHDDIFF" "GJJHKKILL";
    int grid[9 * 9], cages[3 * 9 * 9], label, cell, clues = 0, status;
    size_t length = 0, count;

    status = sudoku_generate_grid(2026, 9, 3, NULL, 0, 9 * 9, grid);
    for (label = 'A'; status == SUDOKU_OK && label <= 'z'; label++) {
        int *cage = cages + length;
        cage[0] = cage[1] = 0;
        for (cell = 0; cell < 9 * 9; cell++) {
            if (map[cell] == label) {
                cage[2 + cage[0]++] = cell;
                cage[1] += grid[cell];
            }
        }
        if (cage[0] > 0)
            length += 2 + (size_t)cage[0];
    }
    if (status == SUDOKU_OK)
        status = sudoku_generate_grid(2026, 9, 3, cages, length, 0, grid);
    if (status == SUDOKU_OK)
        status = sudoku_grid_solutions(grid, 9, 3, cages, length, 0, 2, NULL, &count);
    if (status != SUDOKU_OK) {
        printf("a new killer: %s\n", sudoku_status_string(status));
        return 1;
    }
    for (cell = 0; cell < 9 * 9; cell++)
        clues += grid[cell] != 0;
    printf("a new killer: %d clues besides its cages, and %d solution\n", clues, (int)count);
    return 0;
}

int main(void)
{
    /* Its boxes are three cells wide, and so two high. */
    static const int six[6 * 6] = {
        1, 2, 3, 4, 5, 6,
        4, 0, 0, 0, 0, 0,
        0, 0, 0, 2, 0, 0,
        0, 0, 0, 0, 0, 2
    };
    static const int killer[9 * 9] = {1, 2, 0, 8, 5};
    /* Each cage is its number of cells, its sum, and its cells. */
    static const int cages[] = {
        3, 7,  0, 1, 9,
        2, 12, 3, 4
    };
    unsigned char flags[9 * 9];

    report("6x6", sudoku_check_grid(six, 6, 3, NULL, 0, flags), flags, 6);
    report("killer", sudoku_check_grid(killer, 9, 3, cages, sizeof cages / sizeof *cages, flags),
           flags, 9);
    return make_killer();
}
