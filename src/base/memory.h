// Tunes malloc. Sprites are allocated and freed by the megabyte, and by default the C library would
// keep all the memory that they ever took.
#pragma once

#include <malloc.h>

enum {
    MEMORY_LARGE = 128 << 10
};

// Makes a large block go back to the system as soon as it is freed, and threads share one arena.
static inline void memory_keep_small(void) {
    mallopt(M_MMAP_THRESHOLD, MEMORY_LARGE);
    mallopt(M_TRIM_THRESHOLD, 2 * MEMORY_LARGE);
    mallopt(M_ARENA_MAX, 1);
}

// Returns the gaps between small blocks to the system, since a large block cannot use them.
static inline void memory_give_back(void) {
    malloc_trim(0);
}
