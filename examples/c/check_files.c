/*
 * Checks every board in the files given, or in standard input.
 *
 *     check_files [--solve] [FILE]...
 *
 * --solve also reports puzzles that have no solution, or several. Exits with 0 if all is well,
 * 1 for a board that is wrong, and 2 for a file that is damaged, unreadable or has no board, or
 * for a failed write.
 */
#define _POSIX_C_SOURCE 200112L

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include <sudoku_validator.h>

enum { FIRST_CAPACITY = 1 << 16 };

static int solving, colour;
static unsigned long valid, not_valid, unsolvable, ambiguous, errors;

/* A file, with the part of it that is in memory. */
struct input {
    const char *name;
    FILE *file;
    char *text;
    size_t capacity, filled;
    size_t whole_lines; /* The length of the text up to its last line end. */
    size_t offset;
    size_t counted; /* The offset up to which lines have been counted. */
    unsigned long line;
};

static void count_lines(struct input *in, size_t up_to)
{
    for (; in->counted < up_to; in->counted++) {
        const char *byte = in->text + in->counted;
        int is_crlf = byte[0] == '\r' && in->counted + 1 < in->filled && byte[1] == '\n';
        in->line += byte[0] == '\n' || (byte[0] == '\r' && !is_crlf);
    }
}

/* Drops the text before the offset and reads more. Returns 0 on failure, with errno set. */
static int refill(struct input *in)
{
    count_lines(in, in->offset);
    in->filled -= in->offset;
    if (in->offset > 0)
        memmove(in->text, in->text + in->offset, in->filled);
    in->offset = in->counted = 0;

    if (in->filled >= in->capacity / 2) {
        size_t capacity = in->capacity ? 2 * in->capacity : FIRST_CAPACITY;
        char *text = realloc(in->text, capacity);
        if (!text)
            return 0;
        in->text = text;
        in->capacity = capacity;
    }
    in->filled += fread(in->text + in->filled, 1, in->capacity - in->filled, in->file);

    in->whole_lines = in->filled;
    while (!feof(in->file) && in->whole_lines > 0 && in->text[in->whole_lines - 1] != '\n' &&
           in->text[in->whole_lines - 1] != '\r')
        in->whole_lines--;
    return !ferror(in->file);
}

static void draw(const char *cells, const unsigned char *flags)
{
    const char *marked = colour ? "\033[1;31m[%c]\033[0m" : "[%c]";
    int cell;
    for (cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (cell == 27 || cell == 54)
            puts("  ---------+---------+---------");
        fputs(cell % 9 == 0 ? "  " : cell % 3 == 0 ? "|" : "", stdout);
        printf(flags[cell] ? marked : " %c ", cells[cell]);
        if (cell % 9 == 8)
            putchar('\n');
    }
}

static void report(struct input *in, size_t where, const char *finding)
{
    count_lines(in, where);
    printf("%s:%lu: %s", in->name, in->line, finding);
}

static void check_board(struct input *in, size_t where, const char *cells)
{
    int cell, other;
    int status = sudoku_check(cells, SUDOKU_CELLS, &cell, &other);

    if (status != SUDOKU_OK) {
        unsigned char flags[SUDOKU_CELLS];
        not_valid++;
        report(in, where, sudoku_status_string(status));
        printf(": %c at row %d, column %d and row %d, column %d\n", cells[cell], other / 9 + 1,
               other % 9 + 1, cell / 9 + 1, cell % 9 + 1);
        sudoku_conflicts(cells, flags);
        draw(cells, flags);
        return;
    }
    valid++;
    status = solving ? sudoku_solve(cells, NULL) : SUDOKU_OK;
    if (status != SUDOKU_OK) {
        unsolvable += status == SUDOKU_NO_SOLUTION;
        ambiguous += status == SUDOKU_MANY_SOLUTIONS;
        report(in, where, sudoku_status_string(status));
        putchar('\n');
    }
}

static void fail(const char *name, const char *reason)
{
    errors++;
    printf("%s: %s\n", name, reason);
}

static void check_file(const char *name, FILE *file)
{
    struct input in = {0};
    const unsigned long found_before = valid + not_valid + errors;
    int readable;

    in.name = name;
    in.file = file;
    in.line = 1;
    for (readable = refill(&in); readable;) {
        char cells[SUDOKU_CELLS], cause[128];
        size_t offset = in.offset, where;
        int status = sudoku_read_explained(in.text, in.whole_lines, &offset, cells, &where, cause,
                                           sizeof cause);

        /* A result that reaches the end of the buffer may change with more text, so it is read
         * again after a refill. An encoding error is final. */
        if (offset == in.whole_lines && !feof(file) && status != SUDOKU_ERR_ENCODING) {
            readable = refill(&in);
            continue;
        }
        in.offset = offset;
        if (status == SUDOKU_OK) {
            check_board(&in, where, cells);
        } else if (status != SUDOKU_END) {
            errors++;
            report(&in, where, cause);
            putchar('\n');
        }
        if (status == SUDOKU_END || status == SUDOKU_ERR_ENCODING)
            break;
    }
    if (!readable)
        fail(name, strerror(errno));
    else if (valid + not_valid + errors == found_before)
        fail(name, "no board was found");
    free(in.text);
}

static void check_path(const char *path)
{
    FILE *file;
    if (strcmp(path, "-") == 0) {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        check_file("<stdin>", stdin);
    } else if ((file = fopen(path, "rb")) == NULL) {
        fail(path, strerror(errno));
    } else {
        check_file(path, file);
        fclose(file);
    }
}

int main(int argc, char **argv)
{
    int i, paths = 0;

    colour = isatty(fileno(stdout));
    for (i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--solve") == 0) {
            solving = 1;
        } else if (argv[i][0] == '-' && argv[i][1] != '\0') {
            fputs("usage: check_files [--solve] [FILE]...\n", stderr);
            return 2;
        } else {
            argv[++paths] = argv[i];
        }
    }
    if (paths == 0)
        check_path("-");
    for (i = 1; i <= paths; i++)
        check_path(argv[i]);

    printf("valid: %lu", valid);
    if (solving)
        printf(" (unsolvable: %lu, ambiguous: %lu)", unsolvable, ambiguous);
    printf(", not valid: %lu, errors: %lu\n", not_valid, errors);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("check_files: cannot write the report");
        return 2;
    }
    return errors ? 2 : not_valid + unsolvable + ambiguous ? 1 : 0;
}
