// Keeps the game running: starts it again if it ends or hangs, and more warily if it keeps ending.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "base/request.h"

// Times are process_clock's.
struct game {
    int socket; // the game's end
    enum data_state data;
    pid_t process; // 0 while it waits to be started
    int64_t start_at, started_at;
    int64_t beat_at, longest_gap; // 0 until the first heartbeat
    int64_t killed_at;
    int quick_endings;
    bool safe; // without the owner's maps and fighters
    char last_ending[64];
};

// Starts it when that is due, and kills it if it hangs. Returns false if even that has not ended
// it.
bool game_tend(struct game *game);

void game_heard(struct game *game);
void game_ended(struct game *game, int status);

// It gets a few seconds to write its last changes. game_tend starts it again.
void game_stop(struct game *game);
