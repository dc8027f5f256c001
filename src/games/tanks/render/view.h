// The view is what the renderer remembers between ticks. Positions are in the field's units.
#pragma once

#include "engine/renderer.h"
#include "games/tanks/render/litter.h"
#include "games/tanks/rules/common/power.h"

struct tank_animation {
    double hull_angle, gun_angle; // In radians from facing right.
    struct vec was_at;
    double rolled, since_track; // The distance driven in all, and since the last tread mark.
    int recoil_left;
    int power_glow[POWER_KINDS]; // The ticks for which each gauge still flashes.
};

struct tanks_view {
    struct tank_animation tanks[MAX_PLAYERS];
    struct litter litter;
    int age; // The ticks on this map.
    int powerup_age;
    double focus_y;       // A menu card cannot show the whole field, so it scrolls to this height.
    const char *headline; // This may be NULL.
    uint32_t headline_colour;
    int headline_age;
};

// This is tanks_scatter, for the scene's own litter.
void tanks_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                        int delay);

// Moves every animation on by a tick: the tanks' turning, treads and smoke, and flying debris.
void tanks_step_view(const struct scene *scene);
