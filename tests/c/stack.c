/* Tests that every export stays within the stack that the manual allows it. */
#include "support.h"

#include <pthread.h>

#include "calls.h"

enum { SIZE = 1 << 20, PAINT = 0xA5 };

static char *top;

/* Makes the call whose name is `chosen`, or every call if that is NULL. */
static void *call(void *chosen)
{
    top = __builtin_frame_address(0);
#define CALL(name, max_kb, test) CHECK((chosen && strcmp(chosen, name) != 0) || (test));
    EVERY_CALL
#undef CALL
    return NULL;
}

static void *list(void *limit)
{
    static char solutions[10000 * 81];
    top = __builtin_frame_address(0);
    CHECK(!sudoku_solutions(OPEN, *(size_t *)limit, solutions, &number) &&
          number == *(size_t *)limit);
    return NULL;
}

/*
 * Returns the bytes of stack that `work` touches. It runs on a stack that is filled with PAINT, and
 * the lowest byte that has changed shows how deep it went.
 */
static long stack_for(void *(*work)(void *), void *argument)
{
    char *stack = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    pthread_attr_t attributes;
    pthread_t thread;

    CHECK(stack != MAP_FAILED);
    memset(stack, PAINT, SIZE);
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, stack, SIZE));
    CHECK(!pthread_create(&thread, &attributes, work, argument) && !pthread_join(thread, NULL));
    while (*stack == (char)PAINT)
        stack++;
    CHECK(top > stack);
    return (long)(top - stack);
}

static void measure(char *name, long kilobytes)
{
    long bytes = stack_for(call, name);
    printf("%s: %ld bytes of stack\n", name, bytes);
    CHECK(bytes <= kilobytes * 1024);
}

int main(void)
{
    /*
     * The loader binds each function at its first call, on the caller's stack. So make those calls
     * before measuring. The name "none" matches no call, and only binds strcmp.
     */
    call(NULL);
    call("none");
#define CALL(name, max_kb, test) measure(name, max_kb);
    EVERY_CALL
    /* The stack must not grow with the number of solutions written. */
    CHECK(stack_for(list, &(size_t){10000}) <= stack_for(list, &(size_t){2}));
    return 0;
}
