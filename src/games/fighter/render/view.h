// The view is what the renderer remembers between ticks. update.h changes it, and drawing reads it.
#pragma once

#include "engine/renderer.h"
#include "games/fighter/render/actor/actor.h"
#include "games/fighter/render/sparks.h"
#include "games/fighter/rules/state.h"
#include "gfx/ui/pool.h"

enum {
    SPARK_LIMIT = 8,
    HISTORY_LIMIT = 9,
    COMBO_SHOWN_TICKS = 70,
    // The two layers of a health bar take this long to catch up with a change.
    GREEN_TICKS = 18,
    TRAIL_TICKS = 36,
};

// Each layer of a health bar slides from where it was at the last change, `since` ticks ago.
struct health_bar {
    int health, since;
    double green_from, trail_from;
};

// This is a row of the input history that practice shows.
struct input_row {
    int held, ticks;
};

struct fighter_view {
    struct health_bar health_bars[MAX_PLAYERS];
    POOL(struct spark, SPARK_LIMIT) sparks;
    // These are of the last combo that each player dealt, and say how much longer it is shown.
    int combos[MAX_PLAYERS], combo_damages[MAX_PLAYERS], combo_ticks[MAX_PLAYERS];
    // A body crouches for a moment after it lands, and flashes after it is struck.
    int landed_ticks[MAX_PLAYERS], struck_ticks[MAX_PLAYERS];
    struct input_row history[HISTORY_LIMIT]; // Player 1's inputs, with the latest first.
    int clock;                               // This counts ticks, but stands still in hit-stop.
    int excitement;                          // The crowd cheers for this many more ticks.
    int phase_age;                           // The state's phase_age at the last update.
    bool begun;
    bool stopped; // The cabinet has stopped the rules, and put its own page on top.
};

// These return the health that each layer of a bar shows now.
double fighter_bar_green(const struct health_bar *bar);
double fighter_bar_trail(const struct health_bar *bar);

// Returns a player's actor, facing the way that it does at the start of a round.
struct actor fighter_scene_actor(const struct scene *scene, int player);

// Returns where the field is on a canvas of this width.
struct rect fighter_field_box(double canvas_width);

// Returns a box on the floor between the two meters, or over the list of moves if upright.
struct rect fighter_notice_box(double canvas_width);
