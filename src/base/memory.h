// Sprites come and go by the megabyte, and the C library would keep all that they ever took.
#pragma once

#include <malloc.h>

enum {
    MEMORY_LARGE = 1 << 20
};

// A large block goes back to the system as soon as it is freed, and threads share the small ones.
static inline void memory_keep_small(void) {
    mallopt(M_MMAP_THRESHOLD, MEMORY_LARGE);
    mallopt(M_TRIM_THRESHOLD, 2 * MEMORY_LARGE);
    mallopt(M_ARENA_MAX, 1);
}

// Gives up the gaps between small blocks, which a large one cannot use.
static inline void memory_give_back(void) {
    malloc_trim(0);
}
