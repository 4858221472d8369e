/* The pointer rules of sudoku_check_grid. */
#include "support.h"

#include <limits.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static char *fences[3];

/* Checks a 2x2 grid, with every buffer against a fence and the flags first filled with 'x'. */
static int gives(const int *values, const int *groups, size_t len, int status, const char *flags)
{
    unsigned char *found = against(fences[0], "xxxx", 4);
    values = against(fences[1], values, 4 * sizeof *values);
    groups = against(fences[2], groups, len * sizeof *groups);
    return sudoku_check_grid(values, 2, 0, groups, len, NULL) == status &&
           sudoku_check_grid(values, 2, 0, groups, len, found) == status && !memcmp(found, flags, 4);
}

int main(void)
{
    const int good[] = {1, 2, 2, 1}, repeats[] = {1, 1, 0, 1}, out_of_range[] = {257, 1, 1, -1};
    const int groups[] = {2, 0, 0, 3, 2, 4, 0, 1};
    const int bad[][4] = {{0, 0, 0, 0}, {-1, 0, 0, 1}, {INT_MAX, 0, 0, 1}, {2, -1, 0, 1}, {2, 0, 1, 1},
                          {2, 0, 0, 4}, {2, 0, 0, -1}, {2, 0, 0, 65537}};
    int *largest = (int *)new_fence() - SUDOKU_MAX_SIZE * SUDOKU_MAX_SIZE;

    for (size_t i = 0; i < COUNT(fences); i++)
        fences[i] = new_fence();
    CHECK(gives(good, groups, 0, SUDOKU_OK, "\0\0\0\0"));
    CHECK(gives(good, groups, 8, SUDOKU_GROUP_CONFLICT, "\xC0\x80\0\x40"));
    CHECK(gives(good, groups + 4, 4, SUDOKU_SUM_CONFLICT, "\x80\x80\0\0"));
    CHECK(gives(repeats, groups, 0, SUDOKU_ROW_CONFLICT, "\1\3\0\2"));
    CHECK(gives(out_of_range, groups, 8, SUDOKU_ERR_CELL, "\xFF\0\0\xFF"));
    for (size_t len = 5; len < COUNT(groups); len++)
        CHECK(gives(out_of_range, groups, len, SUDOKU_ERR_ARGUMENT, "xxxx"));
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(gives(good, bad[i], 4, SUDOKU_ERR_ARGUMENT, "xxxx"));

    CHECK(sudoku_check_grid(NULL, 0, 0, NULL, 0, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_check_grid(good, 2, 0, NULL, 1, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_check_grid(good, 2, 0, groups, (size_t)-1, NULL) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_check_grid(good, -2, 0, NULL, 0, NULL) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_check_grid(good, 2, -1, NULL, 0, NULL) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_check_grid(largest, SUDOKU_MAX_SIZE, 16, NULL, 0, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_grid(largest, SUDOKU_MAX_SIZE + 1, 0, NULL, 0, NULL) == SUDOKU_ERR_ARGUMENT);
    return 0;
}
