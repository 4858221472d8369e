/* Tests the pointer rules of reading. The tests of the grammar are in core/tests/read. */
#include "support.h"

static char *cells;

static int is_no_board(void)
{
    return all_are(cells, 81, '?');
}

static void bad_arguments(void)
{
    size_t offset = 0;
    memcpy(cells, SOLVED, 81);
    CHECK(sudoku_read(NULL, 0, &offset, cells, NULL) == SUDOKU_ERR_NULL && is_no_board());
    CHECK(sudoku_read(PUZZLE, 81, NULL, cells, NULL) == SUDOKU_ERR_NULL);
    CHECK(sudoku_read(PUZZLE, 81, &offset, NULL, NULL) == SUDOKU_ERR_NULL && offset == 0);
    CHECK(sudoku_read(PUZZLE, (size_t)-1, &offset, cells, NULL) == SUDOKU_ERR_ARGUMENT);
    CHECK(sudoku_read(PUZZLE, 81, &offset, cells, NULL) == SUDOKU_OK && offset == 81);
    CHECK(memcmp(cells, PUZZLE, 81) == 0);
    CHECK(sudoku_read(PUZZLE, 80, &offset, cells, NULL) == SUDOKU_ERR_ARGUMENT && is_no_board());
    CHECK(offset == 81);
}

/* Cuts the text at every byte, so that each kind of token in turn ends at the guard page. */
static void every_prefix(char *fence)
{
    static const char text[] = "\xEF\xBB\xBF" PUZZLE "," SOLVED " # caf\xC3\xA9\r\n"
                               "2024-12-31 \xE2\x94\x82 5.0e+00 /* */ [Puzzle]\n"
                               "[\"\",\" \",null,4,5,6,7,8,9]\n<game data=\"" PUZZLE "\"/>\n";
    for (size_t length = 0; length < sizeof text; length++) {
        const char *prefix = against(fence, text, length);
        size_t offset = 0, before, where;
        int status;
        do {
            before = offset;
            status = sudoku_read(prefix, length, &offset, cells, &where);
            CHECK(status == SUDOKU_OK ? sudoku_is_valid(cells) : is_no_board());
            CHECK(status == SUDOKU_END ? offset == length : before <= where && where < offset);
        } while (status != SUDOKU_END);
    }
}

static int explain(const char *text, char *message, size_t size)
{
    size_t offset = 0;
    return sudoku_read_explained(text, strlen(text), &offset, cells, NULL, message, size);
}

static void messages(char *fence)
{
    static const char damaged[] = "\xC3\xA9" PUZZLE, cause[] = "`\xC3\xA9` is not a cell";
    for (size_t size = 1; size < 2 * sizeof cause; size++) {
        /* A size of 3 would cut the two-byte letter in half, so the message ends before it. */
        size_t length = size == 3 ? 1 : size < sizeof cause ? size - 1 : sizeof cause - 1;
        char *message = memset(fence - size, 'x', size);
        CHECK(explain(damaged, message, size) == SUDOKU_ERR_SYNTAX);
        CHECK(strlen(message) == length && memcmp(message, cause, length) == 0);
        CHECK(explain(PUZZLE, message, size) == SUDOKU_OK && *message == '\0');
    }
    CHECK(explain(damaged, fence, 0) == SUDOKU_ERR_SYNTAX && explain(PUZZLE, NULL, 0) == SUDOKU_OK);
    CHECK(explain(PUZZLE, NULL, 1) == SUDOKU_ERR_NULL && is_no_board());
}

int main(void)
{
    cells = new_fence() - 81;
    bad_arguments();
    every_prefix(new_fence());
    messages(new_fence());
    return 0;
}
