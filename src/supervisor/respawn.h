// Decides when a child that has ended may be started again, so that one which keeps ending cannot
// take the whole processor or flood the log. Every child that the supervisor keeps running has one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A respawn starts as {0}, which makes the first start due at once. Times are process_clock's.
struct respawn {
    int64_t started_at, due_at;
    int quick_endings; // The child has ended within a minute of its start this many times in a row.
};

// Returns whether the child may be started now.
bool respawn_is_due(const struct respawn *respawn);

// Notes that the child has just been started.
void respawn_started(struct respawn *respawn);

// Notes that the child has ended. Its starts are kept a second apart. From the fourth quick ending
// in a row that time doubles, up to 30 seconds.
void respawn_ended(struct respawn *respawn);
