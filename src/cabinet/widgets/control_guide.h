// A control guide says what each control does in a game. It is measured first, so that the caller
// can make room for it, and then drawn.
#pragma once

#include "cabinet/widgets/hints.h"
#include "engine/game.h"

struct control_guide {
    const struct key_names *keys; // There is one for each player.
    int players;
    struct hint hints[CONTROL_COUNT];
    int count;
    struct vec places[MAX_PLAYERS][CONTROL_COUNT]; // These are relative to the top left corner.
    double height;
};

// Flows the rule set's controls into centred lines of this width, once for each of the players.
// `keys` must outlive the guide.
struct control_guide control_guide_measure(const struct rule_set *rule_set,
                                           const struct key_names keys[MAX_PLAYERS], int players,
                                           bool can_pause, double width);

void control_guide_draw(const struct control_guide *guide, const struct canvas *canvas,
                        struct vec top_left);
