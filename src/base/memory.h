#pragma once

#include <malloc.h>

// Large sprites come and go. This gives their memory back to the system at once, and lets all
// threads reuse that of the small ones.
static inline void memory_keep_small(void) {
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    mallopt(M_ARENA_MAX, 1);
}
