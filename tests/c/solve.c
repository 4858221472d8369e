/* Tests the pointer rules of solving, listing, grading and generating. */
#include "support.h"

#define DEAD_END "12345678.........9..............................................................."
#define NO_CLUES "................................................................................."

static void solving(char *source, char *board)
{
    memset(board, 'x', 81);
    CHECK(sudoku_solve(NULL, board) == SUDOKU_ERR_NULL);
    CHECK(sudoku_solve(against(source, "53.", 4), board) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_solve(board, board) == SUDOKU_ERR_CELL);
    CHECK(sudoku_solve(against(source, EIGHTS, 81), board) == SUDOKU_BOX_CONFLICT);
    CHECK(all_are(board, 81, 'x'));

    CHECK(sudoku_solve(against(source, PUZZLE, 81), NULL) == SUDOKU_OK);
    CHECK(sudoku_solve(memcpy(board, PUZZLE, 81), board) == SUDOKU_OK);
    CHECK(memcmp(board, SOLVED, 81) == 0);
    CHECK(sudoku_solve(memcpy(board, DEAD_END, 81), board) == SUDOKU_NO_SOLUTION);
    CHECK(memcmp(board, DEAD_END, 81) == 0);
    CHECK(sudoku_solve(memcpy(board, NO_CLUES, 81), board) == SUDOKU_MANY_SOLUTIONS);
    CHECK(sudoku_is_complete(board));
}

static void listing(char *source, char *three)
{
    size_t count = 99;

    memset(three, 'x', 3 * 81);
    CHECK(sudoku_solutions(PUZZLE, 3, three, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_solutions(NULL, 3, three, &count) == SUDOKU_ERR_NULL && count == 0);
    CHECK(sudoku_solutions(against(source, "53.", 4), 3, three, &count) == SUDOKU_ERR_LENGTH);
    CHECK(sudoku_solutions(EIGHTS, 3, three, &count) == SUDOKU_BOX_CONFLICT && count == 0);
    CHECK(sudoku_solutions(DEAD_END, 3, three, &count) == SUDOKU_OK && count == 0);
    CHECK(sudoku_solutions(PUZZLE, 0, three, &count) == SUDOKU_OK && count == 0);
    CHECK(all_are(three, 3 * 81, 'x'));

    CHECK(sudoku_solutions(against(source, PUZZLE, 81), 3, three, &count) == SUDOKU_OK &&
          count == 1);
    CHECK(memcmp(three, SOLVED, 81) == 0 && all_are(three + 81, 2 * 81, 'x'));
    CHECK(sudoku_solutions(memcpy(three, NO_CLUES, 81), 3, three, &count) == SUDOKU_OK &&
          count == 3);
    CHECK(sudoku_is_complete(three) && sudoku_is_complete(three + 2 * 81));
    CHECK(sudoku_solutions(NO_CLUES, 50, NULL, &count) == SUDOKU_OK && count == 50);
}

static void generating(char *board)
{
    memset(board, 'x', 81);
    CHECK(sudoku_generate(1, 30, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_generate(1, -1, board) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_generate(1, 82, board) == SUDOKU_ERR_ARGUMENT && all_are(board, 81, 'x'));
    CHECK(sudoku_generate(2026, 30, board) == SUDOKU_OK);
    CHECK(!memcmp(
        board, "84.3..9..2....8..7....9.......24...6..3.5..4..6.........2...6.5.9.564.7265712.3..",
        81));
}

static int hint_is_none(const char *board, int status)
{
    int cell = 9, digit = 9, level = 9, unit = 9;
    return sudoku_hint(board, &cell, &digit, &level, &unit) == status && cell == -1 && digit == 0 &&
           level == 0 && unit == -1;
}

static void levels(char *source, char *board)
{
    int level = 9, cell, digit;

    CHECK(sudoku_grade(PUZZLE, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_grade(NULL, &level) == SUDOKU_ERR_NULL && level == 0);
    CHECK(sudoku_grade(against(source, PUZZLE, 81), &level) == SUDOKU_OK &&
          level == SUDOKU_LEVEL_EASY);
    CHECK(sudoku_grade(against(source, "53.", 4), &level) == SUDOKU_ERR_LENGTH && level == 0);

    CHECK(sudoku_hint(against(source, PUZZLE, 81), &cell, &digit, NULL, NULL) == SUDOKU_OK);
    CHECK(PUZZLE[cell] == '.' && SOLVED[cell] == '0' + digit);
    CHECK(sudoku_hint(PUZZLE, NULL, &digit, NULL, NULL) == SUDOKU_ERR_NULL && digit == 0);
    CHECK(sudoku_hint(PUZZLE, &cell, NULL, NULL, NULL) == SUDOKU_ERR_NULL && cell == -1);
    CHECK(hint_is_none(NULL, SUDOKU_ERR_NULL) && hint_is_none(SOLVED, SUDOKU_END));
    CHECK(hint_is_none(against(source, "53.", 4), SUDOKU_ERR_LENGTH));
    CHECK(hint_is_none(DEAD_END, SUDOKU_NO_SOLUTION) &&
          hint_is_none(NO_CLUES, SUDOKU_MANY_SOLUTIONS));

    memset(board, 'x', 81);
    CHECK(sudoku_generate_graded(1, 1, 0, 0, NULL) == SUDOKU_ERR_NULL);
    for (int i = 0; i < 6; i++) {
        static const int bad[][3] = {{0, 0, 0},  {6, 0, 0},  {1, 32, 0},
                                     {1, -1, 0}, {1, 0, -1}, {1, 0, 82}};
        CHECK(sudoku_generate_graded(1, bad[i][0], bad[i][1], bad[i][2], board) ==
              SUDOKU_ERR_ARGUMENT);
    }
    CHECK(all_are(board, 81, 'x'));
    CHECK(sudoku_generate_graded(1, SUDOKU_LEVEL_HARD, 31, 0, board) == SUDOKU_OK);
    CHECK(sudoku_grade(board, &level) == SUDOKU_OK && level == SUDOKU_LEVEL_HARD);
}

int main(void)
{
    char *source = new_fence(), *sink = new_fence();
    solving(source, sink - 81);
    listing(source, sink - 3 * 81);
    generating(sink - 81);
    levels(source, sink - 81);
    return 0;
}
