// Rabbit's picture and sound.
#pragma once

#include "engine/game.h"
#include "games/rabbit/render/art.h"
#include "games/rabbit/rules/rules.h"

enum {
    LONG_AGO = 1000, // an age at which every animation has ended
    STAGE_CALL_TICKS = 90,
    FIREWORKS = 4,
    FIREWORK_TICKS = 48,
};

// The ages are ticks since the thing happened.
struct rabbit_figure {
    int left_lane, hop_age;
    int glad_age, struck_age, multiplier_age, perfect_age;
    double crouch; // from 0 to 1, as a hammer nears
};

struct firework {
    struct vec at; // x is a share of the room beside the gate; the odd ones are on the right
    uint32_t colour;
    int age;
};

struct rabbit_view {
    int age;
    struct rabbit_figure figures[MAX_PLAYERS];
    int landing_ages[RABBIT_LANES];
    int stage_age;
    struct firework fireworks[FIREWORKS];
    int next_firework;
    // Two players' boards each show what happens to that player. The scene's own effects serve
    // both.
    struct effects own_effects[MAX_PLAYERS];
};

// Where one player's score, lives and multiplier go.
struct corner {
    struct rect score;
    struct vec lives, lantern;
    double scale;
};

// Two players have a board each where there is room, and share one otherwise.
struct rabbit_layout {
    int boards;
    struct rect fields[MAX_PLAYERS];
    struct corner corners[MAX_PLAYERS]; // with one player, the second has the best score
    struct rect stage;                  // not shown if it has no width
    struct rect valance;                // behind lives that hang over the lanes; likewise
};

// A hammer's size, and how far it is raised, in radians.
struct swing {
    double scale, angle;
};

extern const struct game rabbit_game;

// layout.c
struct rabbit_layout rabbit_lay_out(double width, int players);
struct rect rabbit_field(double canvas_width);
struct rect rabbit_field_of_player(double canvas_width, int player);

// react.c
void rabbit_update(const struct scene *scene, const struct events *events);
int rabbit_hour(const struct rabbit_rules *rules, int stage);
// How many ticks the next row needs to reach this lane's burrow; LONG_AGO if it has no hammer
// there.
double rabbit_ticks_to_strike(const struct scene *scene, int lane);

// draw.c
void rabbit_draw(const struct scene *scene, const struct canvas *canvas);

// draw_scenery.c
void rabbit_draw_scenery(const struct scene *scene, const struct canvas *canvas,
                         const struct rabbit_layout *layout);

// draw_board.c: the rows, and the rabbits from `first` to `last`, in the field's units.
void rabbit_draw_board(const struct scene *scene, const struct canvas *field, int first, int last);
// The swing that follows a hit in classic.
struct swing rabbit_swing(int since_hit);
// `player` is whose colours it wears.
struct sprite rabbit_sprite(int player, enum mood mood);
