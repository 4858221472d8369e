/* Checks a board of another size, and one with other rules. */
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

int main(void)
{
    /* clang-format off */
    /* This grid's boxes are three cells wide, and so two high. */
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
    /* clang-format on */
    unsigned char flags[9 * 9];

    report("6x6", sudoku_check_grid(six, 6, 3, NULL, 0, flags), flags, 6);
    report("killer", sudoku_check_grid(killer, 9, 3, cages, sizeof cages / sizeof *cages, flags),
           flags, 9);
    return 0;
}
