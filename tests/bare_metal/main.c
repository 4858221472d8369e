/* The static library on a Cortex-M4, which prints through the emulator and measures its stack. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sudoku_validator.h>

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

enum { PAINTED = 64 * 1024, PAINT = 0xA5 };

/* Runs a test over a painted stack, and prints how much of the paint is gone. */
#define MEASURE(name, test) do { \
        volatile unsigned char *top, *deepest; \
        __asm__ volatile("mov %0, sp" : "=r"(top)); \
        for (deepest = top; deepest > top - PAINTED;) \
            *--deepest = PAINT; \
        if (!(test)) \
            exit(printf("%s failed\n", name) != 0); \
        while (*deepest == PAINT) \
            deepest++; \
        printf("%s: %d bytes of stack\n", name, (int)(top - deepest)); \
    } while (0)

int main(void)
{
    static char board[SUDOKU_CELLS];
    static size_t offset;

    MEASURE("validating", sudoku_is_valid(PUZZLE) && !sudoku_is_valid("53") && !sudoku_is_valid("8" PUZZLE));
    MEASURE("reading", sudoku_read("[" PUZZLE "]", 83, &offset, board, NULL) == SUDOKU_OK);
    MEASURE("solving a puzzle", sudoku_solve(board, board) == SUDOKU_OK && sudoku_is_complete(board));
    MEASURE("generating", !sudoku_generate(2026, 30, board) && !memcmp(board, "84.3..9..2....8..7", 18));
    memset(board, '.', sizeof board);
    MEASURE("solving the empty board", sudoku_solve(board, NULL) == SUDOKU_MANY_SOLUTIONS);
    return 0;
}

extern void _start(void);

static void reset(void)
{
    /* The floating-point unit starts switched off. */
    *(volatile unsigned *)0xE000ED88 |= 0xFu << 20;
    _start();
}

/* Where the CPU finds its first stack pointer, and its first instruction. */
__attribute__((section(".vectors"), used)) static const struct {
    unsigned stack;
    void (*reset)(void);
} vectors = {0x20100000, reset};
