// Draws the picture that explains a game: its tips, and what each control does.
#pragma once

#include "cabinet/widgets/hints.h"
#include "engine/game.h"

struct how_to_play {
    const struct game_options *options; // These name the game and its rule set.
    const struct key_names *keys;       // There is one for each player.
    int players;                        // The number of players whose controls are shown.
    int age;                            // In ticks.
    double time_left;                   // The share that a bar shows.
    bool is_linked;                     // A linked match cannot be paused.
};

// Covers the canvas.
void how_to_play_draw(const struct how_to_play *help, const struct canvas *canvas);

// Draws only the tips, at rest, as print needs them.
void how_to_play_draw_still_tips(const struct game_options *options, const struct canvas *canvas,
                                 struct rect box);
