// Decides where the fields and the HUD go on a canvas of any width.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

// These are the places of one player's score, lives and multiplier.
struct player_hud {
    struct rect score;
    struct vec lives, lantern;
    double scale;
};

struct rabbit_layout {
    int boards; // Two players have a board each where there is room, and share one otherwise.
    struct rect fields[MAX_PLAYERS];
    struct player_hud huds[MAX_PLAYERS]; // With one player, the second shows the best score.
    struct rect stage;                   // The stage's number is not shown if this has no width.
    struct rect hud_backing; // This is behind a HUD that covers the lanes, and otherwise empty.
};

struct rabbit_layout rabbit_layout(double width, int players);

// Returns where the field is in a game for one.
struct rect rabbit_field(double canvas_width);

// Returns where this player's field is when two play at once.
struct rect rabbit_field_of_player(double canvas_width, int player);

// Where two boards would fill the screen, returns the place of player 2's score, which is also
// beside a single board. Otherwise it returns an empty box.
struct rect rabbit_notice_box(double canvas_width);
