/* The released ABI. Lines are only ever added here, since programs built against it must run. */
#include "support.h"

#define CONSTANT(name, value) _Static_assert(name == (value), #name " has changed")

/* Storing the address makes the linker look for the export. */
#define FUNCTION(result, name, ...) \
    _Static_assert(_Generic(&name, result(*)(__VA_ARGS__) : 1, default : 0), \
                   #name " has changed"); \
    result (*volatile recorded_##name)(__VA_ARGS__) = name

CONSTANT(SUDOKU_CELLS, 81);
CONSTANT(SUDOKU_OK, 0);
CONSTANT(SUDOKU_ROW_CONFLICT, 1);
CONSTANT(SUDOKU_COLUMN_CONFLICT, 2);
CONSTANT(SUDOKU_BOX_CONFLICT, 4);
CONSTANT(SUDOKU_NO_SOLUTION, 8);
CONSTANT(SUDOKU_MANY_SOLUTIONS, 16);
CONSTANT(SUDOKU_END, 32);
CONSTANT(SUDOKU_ERR_NULL, -1);
CONSTANT(SUDOKU_ERR_LENGTH, -2);
CONSTANT(SUDOKU_ERR_CELL, -3);
CONSTANT(SUDOKU_ERR_ARGUMENT, -4);
CONSTANT(SUDOKU_ERR_SYNTAX, -5);
CONSTANT(SUDOKU_ERR_INCOMPLETE, -6);
CONSTANT(SUDOKU_ERR_ENCODING, -7);
CONSTANT(SUDOKU_GROUP_CONFLICT, 64);
CONSTANT(SUDOKU_SUM_CONFLICT, 128);
CONSTANT(SUDOKU_CLUE_CHANGED, 256);
CONSTANT(SUDOKU_UNFINISHED, 512);
CONSTANT(SUDOKU_MAX_SIZE, 128);
CONSTANT(SUDOKU_LEVEL_EASY, 1);
CONSTANT(SUDOKU_LEVEL_MEDIUM, 2);
CONSTANT(SUDOKU_LEVEL_HARD, 3);
CONSTANT(SUDOKU_LEVEL_EXPERT, 4);
CONSTANT(SUDOKU_LEVEL_EXTREME, 5);
CONSTANT(SUDOKU_SYMMETRY_NONE, 0);
CONSTANT(SUDOKU_SYMMETRY_HALF_TURN, 1);
CONSTANT(SUDOKU_SYMMETRY_QUARTER_TURN, 2);
CONSTANT(SUDOKU_SYMMETRY_MIRROR, 4);
CONSTANT(SUDOKU_SYMMETRY_FLIP, 8);
CONSTANT(SUDOKU_SYMMETRY_DIAGONAL, 16);
CONSTANT(SUDOKU_WRONG_DIGIT, 1024);
CONSTANT(SUDOKU_GAVE_UP, 2048);
CONSTANT(SUDOKU_MAX_SOLVE_SIZE, 25);
CONSTANT(SUDOKU_STEP_HIDDEN_SINGLE, 1);
CONSTANT(SUDOKU_STEP_NAKED_SINGLE, 2);
CONSTANT(SUDOKU_STEP_POINTING, 3);
CONSTANT(SUDOKU_STEP_CLAIMING, 4);
CONSTANT(SUDOKU_STEP_NAKED_SUBSET, 5);
CONSTANT(SUDOKU_STEP_HIDDEN_SUBSET, 6);
CONSTANT(SUDOKU_STEP_FISH, 7);
CONSTANT(SUDOKU_STEP_REVEAL, 8);

FUNCTION(int, sudoku_is_valid, const char *);
FUNCTION(int, sudoku_check, const char *, size_t, int *, int *);
FUNCTION(int, sudoku_validate_many, const char *, size_t, size_t, unsigned char *);
FUNCTION(const char *, sudoku_status_string, int);
FUNCTION(int, sudoku_version, void);
FUNCTION(int, sudoku_is_complete, const char *);
FUNCTION(int, sudoku_can_place, const char *, int, int);
FUNCTION(int, sudoku_conflicts, const char *, unsigned char *);
FUNCTION(int, sudoku_candidates, const char *, unsigned short *);
FUNCTION(int, sudoku_cells_from_ints, const int *, char *);
FUNCTION(int, sudoku_cells_from_bytes, const unsigned char *, char *);
FUNCTION(int, sudoku_read, const char *, size_t, size_t *, char *, size_t *);
FUNCTION(int, sudoku_solve, const char *, char *);
FUNCTION(int, sudoku_check_answer, const char *, const char *, size_t, int *, int *);
FUNCTION(int, sudoku_cells_to_ints, const char *, int *);
FUNCTION(int, sudoku_cells_to_bytes, const char *, unsigned char *);
FUNCTION(int, sudoku_solutions, const char *, size_t, char *, size_t *);
FUNCTION(int, sudoku_generate, unsigned int, int, char *);
FUNCTION(int, sudoku_check_grid, const int *, int, int, const int *, size_t, unsigned char *);
FUNCTION(int, sudoku_read_explained, const char *, size_t, size_t *, char *, size_t *, char *,
         size_t);
FUNCTION(int, sudoku_grade, const char *, int *);
FUNCTION(int, sudoku_hint, const char *, int *, int *, int *, int *);
FUNCTION(int, sudoku_generate_graded, unsigned int, int, int, int, char *);
FUNCTION(int, sudoku_mistakes, const char *, const char *, unsigned char *);
FUNCTION(int, sudoku_hint_step, const char *, int, int *, unsigned short *, unsigned short *,
         char *, size_t);
FUNCTION(int, sudoku_grid_solutions, const int *, int, int, const int *, size_t, size_t, size_t,
         int *, size_t *);
FUNCTION(int, sudoku_generate_grid, unsigned int, int, int, const int *, size_t, int, int *);
FUNCTION(int, sudoku_generate_from_grid, const int *, int, int, const int *, size_t, size_t,
         unsigned int, int, int, int *);

int main(void)
{
    CHECK(SUDOKU_VERSION_NUMBER >= 10000 && recorded_sudoku_version() >= 10000);
    return 0;
}
