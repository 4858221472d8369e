/* A search stays within the promised 32 KB of stack, however many solutions it lists. */
#include "support.h"

#include <pthread.h>

enum { SIZE = 1 << 20, PAINT = 0xA5 };

static char solutions[10000 * 81], *top;

static void *list(void *limit)
{
    size_t count;
    top = __builtin_frame_address(0);
    CHECK(sudoku_solutions(memset(solutions, '.', 81), *(size_t *)limit, solutions, &count) == 0);
    CHECK(count == *(size_t *)limit);
    return NULL;
}

static long stack_to_list(size_t limit)
{
    char *stack = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    pthread_attr_t attributes;
    pthread_t thread;

    CHECK(stack != MAP_FAILED);
    memset(stack, PAINT, SIZE);
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, stack, SIZE));
    CHECK(!pthread_create(&thread, &attributes, list, &limit) && !pthread_join(thread, NULL));
    while (*stack == (char)PAINT)
        stack++;
    printf("%ld bytes of stack for %zu solutions\n", (long)(top - stack), limit);
    return (long)(top - stack);
}

int main(void)
{
    long for_two = stack_to_list(2);
    CHECK(for_two > 0 && for_two <= 32 * 1024);
    CHECK(stack_to_list(10000) <= for_two);
    return 0;
}
