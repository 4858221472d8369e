/*
 * What the C tests share: a check that survives NDEBUG, and fences. A fence is the address at which
 * a guard page begins. A buffer that ends at a fence makes any access past its end crash the test.
 */
#ifndef SUPPORT_H
#define SUPPORT_H

#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#include <sudoku_validator.h>

/* EIGHTS is PUZZLE with an 8 in its first cell, which repeats in that cell's box and column. */
#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define EIGHTS "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

#define CHECK(condition) \
    ((condition) ? (void)0 : (printf("%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

static inline int all_are(const void *bytes, size_t size, char byte)
{
    for (size_t i = 0; i < size; i++)
        if (((const char *)bytes)[i] != byte)
            return 0;
    return 1;
}

/* The usable bytes before a fence. This is a multiple of every page size in use. */
enum { FENCED_SIZE = 1 << 16 };

/* Returns the end of FENCED_SIZE bytes that lie between two pages that fault when touched. */
static inline char *new_fence(void)
{
#ifdef _WIN32
    char *memory = VirtualAlloc(NULL, 3 * FENCED_SIZE, MEM_RESERVE, PAGE_NOACCESS);
    CHECK(memory && VirtualAlloc(memory + FENCED_SIZE, FENCED_SIZE, MEM_COMMIT, PAGE_READWRITE));
#else
    char *memory = mmap(NULL, 3 * FENCED_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    CHECK(memory != MAP_FAILED);
    CHECK(mprotect(memory + FENCED_SIZE, FENCED_SIZE, PROT_READ | PROT_WRITE) == 0);
#endif
    return memory + 2 * FENCED_SIZE;
}

/* Copies bytes so that they end at the fence, and returns the start of the copy. */
static inline void *against(char *fence, const void *bytes, size_t size)
{
    return memcpy(fence - size, bytes, size);
}

#endif
