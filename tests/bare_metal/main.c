/* The static library on a Cortex-M4, which prints through the emulator and measures its stack. */
#include <stdio.h>
#include <stdlib.h>

#include "../c/calls.h"

enum { PAINTED = 512 * 1024, PAINT = 0xA5 };

/* Fills the stack with a pattern, runs a test, and prints how much of it was overwritten. */
#define CALL(name, max_kb, test) \
    { \
        volatile unsigned char *top, *deepest; \
        __asm__ volatile("mov %0, sp" : "=r"(top)); \
        for (deepest = top; deepest > top - PAINTED;) \
            *--deepest = PAINT; \
        if (!(test)) \
            exit(printf("%s failed\n", name) != 0); \
        while (*deepest == PAINT) \
            deepest++; \
        printf("%s: %d bytes of stack\n", name, (int)(top - deepest)); \
        if (top - deepest > max_kb * 1024) \
            exit(1); \
    }

int main(void)
{
    EVERY_CALL
    return 0;
}

extern void _start(void);

static void reset(void)
{
    /* The floating-point unit starts switched off. */
    *(volatile unsigned *)0xE000ED88 |= 0xFu << 20;
    _start();
}

/* The vector table tells the CPU its first stack pointer and its first instruction. */
__attribute__((section(".vectors"), used)) static const struct {
    unsigned stack;
    void (*reset)(void);
} vectors = {0x20100000, reset};
