/* Tests the pointer rules of the functions for other sizes and rules. */
#include "support.h"

#include <limits.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static char *fences[3];

/*
 * Returns true if checking a 2x2 grid gives this status and these flags. Every buffer ends at a
 * fence. The flags start as "xxxx", which shows whether they were written.
 */
static int gives(const int *values, const int *groups, size_t len, int status, const char *flags)
{
    unsigned char *found = against(fences[0], "xxxx", 4);
    values = against(fences[1], values, 4 * sizeof *values);
    groups = against(fences[2], groups, len * sizeof *groups);
    return sudoku_check_grid(values, 2, 0, groups, len, NULL) == status &&
           sudoku_check_grid(values, 2, 0, groups, len, found) == status &&
           !memcmp(found, flags, 4);
}

/* `one` has room for just one 2x2 grid before its fence. A failed call must not write to it. */
static void search_and_generate(void)
{
    static const int none[26 * 26], clash[] = {1, 1, 0, 0}, diagonal[] = {2, 0, 0, 3},
                                    cage[] = {1, 2, 0};
    static const int bad_sizes[] = {-2, -1, 0, 26};
    /* The longest list of groups that the header allows, and one group more. */
    static int long_list[16384 + 4];
    const int *empty = against(fences[0], none, 4 * sizeof *none),
              *rule = against(fences[1], cage, sizeof cage);
    int *one = memset(fences[2] - 4 * sizeof *one, 'x', 4 * sizeof *one);
    size_t count = 7;

    CHECK(sudoku_grid_solutions(clash, 2, 0, NULL, 0, 0, 1, one, &count) == SUDOKU_ROW_CONFLICT &&
          !count);
    CHECK(sudoku_grid_solutions(empty, 2, 0, NULL, 0, 0, 0, one, &count) == SUDOKU_OK && !count);
    CHECK(sudoku_grid_solutions(empty, 2, 0, rule, 2, 0, 1, one, &count) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_grid_solutions(none, 26, 0, NULL, 0, 0, 1, NULL, &count) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_grid_solutions(NULL, 2, 0, NULL, 0, 0, 1, one, &count) == SUDOKU_ERR_NULL);
    CHECK(sudoku_grid_solutions(empty, 2, 0, NULL, 3, 0, 1, one, &count) == SUDOKU_ERR_NULL);
    CHECK(sudoku_grid_solutions(empty, 2, 0, NULL, 0, 0, 1, one, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_generate_grid(1, 2, 0, diagonal, 4, 0, one) == SUDOKU_NO_SOLUTION);
    CHECK(sudoku_generate_grid(1, 2, 0, rule, 2, 0, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_grid(1, 2, 0, NULL, 0, 5, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_grid(1, 2, 0, NULL, 3, 0, one) == SUDOKU_ERR_NULL);
    for (size_t i = 0; i < COUNT(bad_sizes); i++)
        CHECK(sudoku_generate_grid(1, bad_sizes[i], 0, NULL, 0, 0, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(all_are(one, 4 * sizeof *one, 'x'));

    CHECK(sudoku_grid_solutions(empty, 2, 0, NULL, 0, 0, 1, one, &count) == SUDOKU_OK &&
          count == 1);
    CHECK(sudoku_generate_grid(1, 2, 0, rule, 3, 4, one) == SUDOKU_OK && one[0] == 2 &&
          one[3] == 2);
    CHECK(sudoku_grid_solutions(none, 4, 2, NULL, 0, 20, 288, NULL, &count) == SUDOKU_GAVE_UP &&
          count > 0);
    /* Each group is {2, 0, 0, 1}: cells 0 and 1, with no sum. */
    for (size_t at = 0; at < COUNT(long_list); at += 4) {
        long_list[at] = 2;
        long_list[at + 3] = 1;
    }
    CHECK(sudoku_grid_solutions(empty, 2, 0, long_list, 16384, 0, 5, NULL, &count) == SUDOKU_OK &&
          count == 2);
    CHECK(sudoku_grid_solutions(empty, 2, 0, long_list, 16388, 0, 5, NULL, &count) ==
          SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_grid(1, 2, 0, long_list, 16388, 0, one) == SUDOKU_ERR_ARGUMENT);
}

/* As in search_and_generate, `one` ends at a fence and is untouched by a call that fails. */
static void generate_from_a_grid(void)
{
    static const int none[26 * 26], start[] = {2, 0, 0, 0}, clash[] = {1, 1, 0, 0},
                                    stuck[] = {1, 0, 0, 2};
    static const int large[] = {3, 0, 0, 0}, full[] = {2, 1, 1, 2};
    int *one = memset(fences[2] - 4 * sizeof *one, 'x', 4 * sizeof *one), simplest[81], general[81];

    CHECK(sudoku_generate_from_grid(clash, 2, 0, NULL, 0, 0, 1, 0, 0, one) == SUDOKU_ROW_CONFLICT);
    CHECK(sudoku_generate_from_grid(stuck, 2, 0, NULL, 0, 0, 1, 0, 0, one) == SUDOKU_NO_SOLUTION);
    CHECK(sudoku_generate_from_grid(large, 2, 0, NULL, 0, 0, 1, 0, 0, one) == SUDOKU_ERR_CELL);
    CHECK(sudoku_generate_from_grid(start, 2, 0, NULL, 0, 0, 1, 32, 0, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_from_grid(start, 2, 0, NULL, 0, 0, 1, -1, 0, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_from_grid(start, 2, 0, NULL, 0, 0, 1, 0, -1, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_from_grid(none, 26, 0, NULL, 0, 0, 1, 0, 0, one) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate_from_grid(start, 2, 0, NULL, 0, 0, 1, 0, 0, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_generate_from_grid(NULL, 16, 4, NULL, 0, 3, 1, 0, 0, one) == SUDOKU_GAVE_UP);
    CHECK(all_are(one, 4 * sizeof *one, 'x'));

    memcpy(one, start, sizeof start);
    CHECK(sudoku_generate_from_grid(one, 2, 0, NULL, 0, 0, 1, 0, 4, one) == SUDOKU_OK &&
          !memcmp(one, full, sizeof full));
    CHECK(sudoku_generate_grid(7, 9, 3, NULL, 0, 30, simplest) == SUDOKU_OK);
    CHECK(sudoku_generate_from_grid(NULL, 9, 3, NULL, 0, 0, 7, SUDOKU_SYMMETRY_NONE, 30, general) ==
          SUDOKU_OK);
    CHECK(!memcmp(simplest, general, sizeof general));
}

int main(void)
{
    const int good[] = {1, 2, 2, 1}, repeats[] = {1, 1, 0, 1}, out_of_range[] = {257, 1, 1, -1};
    const int groups[] = {2, 0, 0, 3, 2, 4, 0, 1};
    const int bad[][4] = {{0, 0, 0, 0}, {-1, 0, 0, 1}, {INT_MAX, 0, 0, 1}, {2, -1, 0, 1},
                          {2, 0, 1, 1}, {2, 0, 0, 4},  {2, 0, 0, -1},      {2, 0, 0, 65537}};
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
    search_and_generate();
    generate_from_a_grid();
    return 0;
}
