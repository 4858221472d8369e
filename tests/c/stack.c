/* The deepest search, that of the empty board, stays within the promised 64 KB of stack. */
#include "support.h"

#include <pthread.h>

enum { SIZE = 1 << 20, PAINT = 0xA5 };

static void *solve(void *top)
{
    char board[81];
    *(char **)top = __builtin_frame_address(0);
    CHECK(sudoku_solve(memset(board, '.', 81), board) == SUDOKU_MANY_SOLUTIONS);
    return NULL;
}

int main(void)
{
    char *stack = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    char *top, *deepest = stack;
    pthread_attr_t attributes;
    pthread_t thread;

    CHECK(stack != MAP_FAILED);
    memset(stack, PAINT, SIZE);
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, stack, SIZE));
    CHECK(!pthread_create(&thread, &attributes, solve, &top) && !pthread_join(thread, NULL));
    while (*deepest == (char)PAINT)
        deepest++;
    printf("%ld bytes of stack\n", (long)(top - deepest));
    /* No search goes twice as deep: this one makes over 40 guesses, and none can make 81. */
    CHECK(top > deepest && 2 * (top - deepest) <= 64 * 1024);
    return 0;
}
