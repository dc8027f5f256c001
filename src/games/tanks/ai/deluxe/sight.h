// A sight is what a player can see of a battle at one moment. The bot acts on an old one, as a
// person does, and guesses where things have moved since.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

enum {
    SEEN_TARGET_LIMIT = ENEMY_LIMIT + 1,
    SEEN_DANGER_LIMIT = 36,
};

struct target {
    struct box box;
    struct cell velocity;
    int heading;
    int to_base; // How far it has to go, in cells.
    bool is_boss;
};

// A danger hurts from tick `from` to tick `until`, and starts to move at `from`.
struct danger {
    struct box box;
    struct cell velocity;
    int from, until;
    int heading; // This is NO_HEADING unless it is a shell that can be shot down.
};

struct sight {
    struct target targets[SEEN_TARGET_LIMIT];
    struct danger dangers[SEEN_DANGER_LIMIT];
    struct pickup pickups[PICKUP_LIMIT];
    int target_count, danger_count, pickup_count;
};

// Tanks that are hidden in brush are left out.
void battle_look(struct sight *sight, const struct battle_state *state,
                 const struct battle_content *content, int player);

static inline struct box box_after(struct box box, struct cell velocity, int ticks) {
    box.x += velocity.x * ticks;
    box.y += velocity.y * ticks;
    return box;
}
