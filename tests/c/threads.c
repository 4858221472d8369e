/* Many threads make the process's first call at once, and so race to choose the kernel. */
#include "support.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { THREADS = 32 };

static atomic_int ready;

static void *first_calls(void *unused)
{
    ready++;
    while (ready < THREADS)
        sched_yield();
    for (int i = 0; i < 200; i++) {
        CHECK(sudoku_is_valid(PUZZLE) == 1);
        CHECK(sudoku_check(EIGHTS, 81, NULL, NULL) == SUDOKU_BOX_CONFLICT);
    }
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, first_calls, NULL) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    return 0;
}
