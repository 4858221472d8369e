/* Runs cases.tsv against the C interface. That file explains its format. */
#include "support.h"

#include <stdarg.h>

static const char *const LEVELS[] = {"", "easy", "medium", "hard", "expert", "extreme", NULL};
/* In these two lists, a name's index is the number of its bit in a set of flags or a status. */
static const char *const SYMMETRIES[] = {"half-turn", "quarter-turn", "mirror",
                                         "flip",      "diagonal",     NULL};
static const char *const FINDINGS[] = {"row",  "column", "box", "no-solution",  "many-solutions",
                                       "none", "group",  "sum", "clue-changed", "unfinished"};

static const char *const STEPS[] = {"",         "hidden-single", "naked-single",  "pointing",
                                    "claiming", "naked-subset",  "hidden-subset", "fish",
                                    "reveal"};

static char answer[1024];

/* Appends to the answer. */
static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer + strlen(answer), sizeof answer - strlen(answer), format, arguments);
    va_end(arguments);
}

/* Returns the separator that the answer's next word needs. */
static const char *space(void)
{
    return *answer ? " " : "";
}

static const char *kind(int status)
{
    for (int bit = 0; bit < 10; bit++)
        if (status == 1 << bit)
            return FINDINGS[bit];
    return status == SUDOKU_OK           ? "ok"
           : status == SUDOKU_ERR_LENGTH ? "length"
           : status == SUDOKU_ERR_CELL   ? "malformed"
                                         : "refused";
}

/* Returns the index of a name. An unknown name gives the index after the last, which the library
 * refuses. */
static int number_of(const char *name, const char *const *names)
{
    int number = 0;
    while (names[number] && strcmp(names[number], name) != 0)
        number++;
    return number;
}

static void say_fault(int status, const int *cells)
{
    say("%s", kind(status));
    for (int i = 0; i < 2 && cells[i] >= 0; i++)
        say(" %d", cells[i]);
}

static void say_flags(int status, const unsigned char *flags, int count)
{
    if (status < 0)
        say("refused");
    for (int cell = 0; cell < count && status >= 0; cell++) {
        const char *joint = ":";
        if (flags[cell])
            say("%s%d", space(), cell);
        for (int bit = 0; bit < 8; bit++)
            if (flags[cell] >> bit & 1) {
                say("%s%s", joint, FINDINGS[bit]);
                joint = "+";
            }
    }
}

static void say_masks(const unsigned short *masks)
{
    say(all_are(masks, 81 * sizeof *masks, 0) ? " none" : "");
    for (int cell = 0; cell < 81; cell++) {
        say(masks[cell] ? " %d:" : "", cell);
        for (int digit = 1; digit <= 9; digit++)
            say(masks[cell] >> (digit - 1) & 1 ? "%d" : "", digit);
    }
}

static void say_steps(const char *board)
{
    unsigned short pattern[81], struck[81];
    char message[256];

    for (int step = 0, kind; !sudoku_hint_step(board, step, &kind, pattern, struck, message, 256);
         step++) {
        say("%s%s", space(), STEPS[kind]);
        say_masks(pattern);
        say(" /");
        say_masks(struck);
        say(" %s", message);
    }
}

static int symmetry_of(const char *names)
{
    int flags = 0;
    for (int bit = 0; SYMMETRIES[bit]; bit++)
        flags |= (strstr(names, SYMMETRIES[bit]) != NULL) << bit;
    return flags;
}

static void generate(char *argument)
{
    unsigned seed = (unsigned)strtoul(strtok(argument, " "), NULL, 10);
    int clues = atoi(strtok(NULL, " ")), symmetry = 0, status;
    const char *level = strtok(NULL, " "), *name;
    char puzzle[81];

    while ((name = strtok(NULL, " ")))
        symmetry |= 1 << number_of(name, SYMMETRIES);
    status = level ? sudoku_generate_graded(seed, number_of(level, LEVELS), symmetry, clues, puzzle)
                   : sudoku_generate(seed, clues, puzzle);
    say("%.81s", status < 0 ? "refused" : puzzle);
}

static void read_text(char *text)
{
    char cells[81], cause[128], *escape;
    size_t offset = 0, where;
    int status;

    while ((escape = strstr(text, "\\n"))) {
        *escape = '\n';
        memmove(escape + 1, escape + 2, strlen(escape + 1));
    }
    while ((status = sudoku_read_explained(text, strlen(text), &offset, cells, &where, cause,
                                           sizeof cause)) != SUDOKU_END) {
        int line = 1;
        while (where--)
            line += text[where] == '\n';
        say(status ? "%s%d:%s" : "%s%d:%.81s", space(), line, status ? cause : cells);
    }
}

/* Answers a question about a plain 9x9 board. Returns 0 if C has no function for it. */
static int ask(const char *question, char *board, char *argument)
{
    /* The functions that take 81 cells never read an 82nd, so their caller must check the length.
     */
    const int fits = strlen(board) == 81;
    const int checked = sudoku_check(board, strlen(board), NULL, NULL);
    int cells[2], digit, level, unit, status;
    unsigned char flags[81];
    unsigned short masks[81];
    char solution[81];
    size_t count;

    if (!strcmp(question, "valid")) {
        say(fits && sudoku_is_valid(board) ? "yes" : "no");
    } else if (!strcmp(question, "complete")) {
        say(fits && sudoku_is_complete(board) ? "yes" : "no");
    } else if (!strcmp(question, "check")) {
        say_fault(sudoku_check(board, strlen(board), cells, cells + 1), cells);
    } else if (!strcmp(question, "answer")) {
        say_fault(sudoku_check_answer(board, argument, strlen(argument), cells, cells + 1), cells);
    } else if (!strcmp(question, "solution")) {
        status = sudoku_check_answer(board, argument, strlen(argument), NULL, NULL);
        say(status == SUDOKU_ERR_ARGUMENT ? "refused" : status == SUDOKU_OK ? "yes" : "no");
    } else if (!strcmp(question, "conflicts")) {
        say_flags(sudoku_conflicts(board, flags), flags, 81);
    } else if (!strcmp(question, "place")) {
        CHECK(sscanf(argument, "%d %d", cells, &digit) == 2);
        /* sudoku_can_place returns 0 for a bad argument too, so this test tells the two apart
         * itself. */
        say(sudoku_can_place(board, *cells, digit)    ? "yes"
            : checked < 0 || *cells > 80 || digit < 1 ? "refused"
                                                      : "no");
    } else if (!strcmp(question, "candidates")) {
        say(sudoku_candidates(board, masks) < 0 ? "refused" : "");
        for (digit = 1; digit <= 9; digit++)
            say(masks[atoi(argument)] >> (digit - 1) & 1 ? "%d" : "", digit);
    } else if (!strcmp(question, "solve")) {
        status = sudoku_solve(board, solution);
        say("%.81s", status < 0 ? "refused" : status == SUDOKU_OK ? solution : "none");
    } else if (!strcmp(question, "count")) {
        status = sudoku_solutions(board, (size_t)atoi(argument), NULL, &count);
        say(status < 0 ? "refused" : "%d", (int)count);
    } else if (!strcmp(question, "generate")) {
        generate(argument);
    } else if (!strcmp(question, "grade")) {
        status = sudoku_grade(board, &level);
        say("%s", status ? kind(status) : LEVELS[level]);
    } else if (!strcmp(question, "hint")) {
        if ((status = sudoku_hint(board, cells, &digit, &level, &unit)))
            say("%s", kind(status));
        else
            say("%d %d %s %s", *cells, digit, LEVELS[level],
                unit < 0 ? "none" : FINDINGS[unit / 9]);
    } else if (!strcmp(question, "steps")) {
        say_steps(board);
    } else if (!strcmp(question, "mistakes")) {
        status = sudoku_mistakes(board, argument, flags);
        say("%s", status && status != SUDOKU_WRONG_DIGIT ? kind(status) : "");
        for (int cell = 0; cell < 81; cell++)
            say(flags[cell] ? "%s%d" : "", space(), cell);
    } else if (!strcmp(question, "read")) {
        read_text(board);
    } else {
        CHECK(!strcmp(question, "reason") || !strcmp(question, "boxes"));
        return 0;
    }
    return 1;
}

static void say_grid(const int *values, int count)
{
    for (int cell = 0; cell < count; cell++)
        say(values[cell] ? "%d" : ".", values[cell]);
}

/* Answers a question about a grid with rules. Returns 0 if C has no function for it. */
static int ask_with_rules(const char *question, const char *board, const char *argument,
                          char *rules)
{
    int values[81], groups[81], count = (int)strlen(board), size = 1, length = 0, status;
    int width = atoi(strchr(strtok(rules, " "), '=') + 1);
    unsigned char flags[81];
    int solution[81], first = 1, second = 0;
    size_t found;

    sscanf(argument, "%d %d", &first, &second);
    for (int cell = 0; cell < count; cell++)
        values[cell] = board[cell] == '.' ? 0 : board[cell] - '0';
    while (size * size < count)
        size++;
    for (char *group; (group = strtok(NULL, " "));) {
        /* The library takes a group as its number of cells, its sum, and then its cells. */
        int *head = groups + length;
        char separator;

        head[0] = 0;
        length += 2;
        do {
            groups[length++] = (int)strtol(group, &group, 10);
            head[0]++;
            separator = *group++;
        } while (separator == ',');
        head[1] = separator == '=' ? atoi(group) : 0;
    }
    status = sudoku_check_grid(values, size, width, groups, (size_t)length, flags);
    if (!strcmp(question, "valid")) {
        say(status == SUDOKU_ERR_ARGUMENT ? "refused" : status ? "no" : "yes");
    } else if (!strcmp(question, "conflicts")) {
        say_flags(status, flags, count);
    } else if (!strcmp(question, "solve")) {
        status = sudoku_grid_solutions(values, size, width, groups, (size_t)length, 0, 1, solution,
                                       &found);
        status < 0 ? say("refused") : say_grid(solution, found ? count : 0);
    } else if (!strcmp(question, "count")) {
        status = sudoku_grid_solutions(values, size, width, groups, (size_t)length, (size_t)second,
                                       (size_t)first, NULL, &found);
        say(status < 0 ? "refused" : status == SUDOKU_GAVE_UP ? "gave-up" : "%d", (int)found);
    } else if (!strcmp(question, "generate")) {
        status =
            sudoku_generate_from_grid(values, size, width, groups, (size_t)length, 0,
                                      (unsigned)first, symmetry_of(argument), second, solution);
        status ? say("refused") : say_grid(solution, count);
    } else {
        return 0;
    }
    return 1;
}

int main(void)
{
    FILE *file = fopen(CASES, "r");
    char line[2048], *fields[5];
    int asked = 0;

    CHECK(file);
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (strchr("#\r\n", *line) || strstr(line, "\tbindings"))
            continue;
        for (int i = 0; i < 5; i++)
            CHECK((fields[i] = strtok(i ? NULL : line, "\t\r\n")));
        *answer = '\0';
        if (strcmp(fields[3], "-") ? ask_with_rules(fields[0], fields[1], fields[2], fields[3])
                                   : ask(fields[0], fields[1], fields[2])) {
            if (strcmp(*answer ? answer : "none", fields[4]) != 0) {
                printf("line %d: %s, not %s\n", number, answer, fields[4]);
                return 1;
            }
            asked++;
        }
    }
    CHECK(asked > 100 && fclose(file) == 0);
    return 0;
}
