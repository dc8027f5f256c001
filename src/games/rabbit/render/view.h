// Holds what the renderer remembers from tick to tick, and what it works out from the state.
#pragma once

#include "engine/renderer.h"
#include "games/rabbit/rules/state.h"
#include "games/rabbit/rules/tuning.h"
#include "gfx/ui/pool.h"

enum {
    LONG_AGO = 1000, // Every animation has ended by this age.
    STAGE_BANNER_TICKS = 90,
    SHADOW_TICKS = 48, // A shadow grows, and a rabbit looks up, for this long before a strike.
    FIREWORKS = 4,
};

// This animates one rabbit. Each age is the number of ticks since that thing last happened.
struct rabbit_animation {
    int previous_lane, hop_age;
    int glad_age, struck_age, multiplier_age, perfect_age;
    double crouch; // This goes from 0 to 1 as a hammer nears.
};

struct firework {
    struct vec at; // The x is a share of the room beside the gate, from the screen's edge.
    bool on_right;
    uint32_t colour;
    int age, life;
};

struct rabbit_view {
    int age;
    struct rabbit_animation animations[MAX_PLAYERS];
    int landing_ages[RABBIT_LANES];
    int stage_age;
    POOL(struct firework, FIREWORKS) fireworks;
    // These effects show only on their player's board. The scene's effects show on both.
    struct effects own_effects[MAX_PLAYERS];
};

// Moves every animation on by a tick. The first call also sets the view up.
void rabbit_step_view(const struct scene *scene);

// Adds a firework that bursts after `delay` ticks.
void rabbit_launch_firework(const struct scene *scene, int delay);

// Returns the time of day of a stage, as one of the palette's HOUR_ values.
int rabbit_hour(const struct rabbit_tuning *tuning, int stage);

// Returns the ticks until the next row strikes this lane, or LONG_AGO if it has no hammer there.
double rabbit_ticks_to_strike(const struct scene *scene, int lane);
