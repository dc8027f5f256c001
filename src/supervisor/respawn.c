#include "supervisor/respawn.h"

#include "supervisor/process.h"

enum {
    QUICK_MILLISECONDS = 60 * 1000,
    SHORTEST_MILLISECONDS = 1000,
    LONGEST_MILLISECONDS = 30 * 1000,
    // The game's start in safe mode, which follows its third quick ending, must not be held up.
    ENDINGS_BEFORE_BACKING_OFF = 3,
};

bool respawn_is_due(const struct respawn *respawn) {
    return process_clock() >= respawn->due_at;
}

void respawn_started(struct respawn *respawn) {
    respawn->started_at = process_clock();
}

void respawn_ended(struct respawn *respawn) {
    bool quick = process_clock() - respawn->started_at < QUICK_MILLISECONDS;
    respawn->quick_endings = quick ? respawn->quick_endings + 1 : 0;
    int gap = SHORTEST_MILLISECONDS;
    for (int i = ENDINGS_BEFORE_BACKING_OFF; i < respawn->quick_endings; i++) {
        gap = 2 * gap < LONGEST_MILLISECONDS ? 2 * gap : LONGEST_MILLISECONDS;
    }
    respawn->due_at = respawn->started_at + gap;
}
