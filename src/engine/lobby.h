// A lobby is a game's own page between its title page and play, such as a choice of map. All that
// it decides goes into the options, so that `sim --option` can start any match that a player can.
#pragma once

#include <stddef.h>

#include "base/rng.h"
#include "gfx/canvas.h"
#include "input/nav.h"
#include "sound/mixer.h"

struct lobby {
    void *memory; // The lobby's own memory, which is zeroed at the start.
    const void *library;
    void *options; // The game's struct of options.
    int people;
    int first_player; // The first person will play as this player, which is 1 for a linked guest.
    struct mixer *mixer;
    struct rng rng;
    int age;
};

enum lobby_result {
    LOBBY_OPEN,
    LOBBY_READY,
    LOBBY_LEFT,
};

struct game_lobby {
    size_t memory_size;
    // Plays one tick. `navs` has an entry for each person. The lobby must end by itself if nobody
    // presses anything.
    enum lobby_result (*step)(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width);
    // Covers the canvas, and leaves everything below FOOTER_TOP free for the cabinet's hints.
    void (*draw)(const struct lobby *lobby, const struct canvas *canvas);
    // Linked cabinets each show the lobby to one person. This copies what the guest chose for
    // themselves into the host's options, as player 2. If it is NULL, only the host chooses.
    void (*add_second_player)(void *options, const void *guest_options);
};
