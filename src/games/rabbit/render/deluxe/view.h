// Holds what the deluxe renderer remembers from tick to tick. Places are lanes and heights, as in
// events, because the size of the screen is known only when a frame is drawn.
#pragma once

#include "engine/renderer.h"
#include "engine/show/boss.h"
#include "games/rabbit/render/deluxe/layout.h"
#include "games/rabbit/rules/deluxe/state.h"
#include "gfx/ui/pool.h"

enum {
    AGE_LIMIT = 1000, // Every animation has ended by this age.
    BANNER_TICKS = 100,
    FADE_TICKS = 30,
};

// Each age is the number of ticks since that thing last happened.
struct rabbit_ages {
    int hop, glad, hurt, multiplier, join, shield;
    int previous_lane;
    double crouch;    // This goes from 0 to 1 as a strike nears.
    double seeker_at; // The seekers that follow this rabbit are over this lane.
};

struct tiger_ages {
    int hop, throw, hit, mood_age;
    int previous_lane;
    enum tiger_mood mood;
    int strikes[RABBIT_LANES];
};

enum burst_kind {
    BURST_SCRAPS,
    BURST_RING,
    BURST_BANG,
    BURST_SPENT, // A hazard rebounds from its last strike.
    BURST_GEYSER,
    BURST_TEXT,
    BURST_VOLLEY, // Hammers fly to the other board.
};

struct burst {
    enum burst_kind kind;
    int board;
    struct vec at;
    uint32_t colour;
    int size; // This is the number of scraps, or the kind of the spent hazard.
    char text[32];
    int age, life;
};

struct backdrop {
    enum place place;
    enum light light;
};

struct deluxe_view {
    bool started;
    // These are copied from the state in each tick, to tell whether the game is paused.
    int round, clock;
    enum round_step step;
    bool clock_runs;

    struct rabbit_ages rabbits[MAX_PLAYERS];
    struct tiger_ages tigers[MAX_PLAYERS];
    POOL(struct burst, 48) bursts;
    struct backdrop backdrop, old_backdrop;
    int backdrop_age;
    int hint_wave, hint_age; // The wave is -1 while no hint shows.
    struct boss_bar boss_bar;
};

// Each part of the renderer draws one board with this.
struct board_scene {
    const struct scene *scene;
    const struct rabbit_deluxe_state *state;
    const struct deluxe_view *view;
    const struct rabbit_round *round;
    const struct canvas *canvas;
    const struct deluxe_layout *whole;
    const struct board_layout *layout;
    int index;
};

// Moves every animation on by a tick.
void rabbit_step_deluxe_view(const struct scene *scene);

// Returns 1 on the beat, falling to 0 before the next.
double rabbit_beat_pulse(const struct scene *scene);

// Draws a sprite at the board's scale.
void rabbit_draw_on_board(const struct board_scene *board, struct sprite sprite, struct vec at,
                          struct transform transform);
