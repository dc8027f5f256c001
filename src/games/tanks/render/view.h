// The view is what the renderer remembers between ticks. Positions are in the field's units.
#pragma once

#include "engine/renderer.h"
#include "games/tanks/render/art/debris.h"
#include "games/tanks/rules/common/power.h"
#include "gfx/ui/pool.h"

enum {
    TRACK_LIMIT = 140,
    SCORCH_LIMIT = 10,
    DEBRIS_LIMIT = 160,
};

// Debris is a particle of a kind that only this game has.
struct debris {
    enum debris_kind kind;
    int radius, life, age;
    struct vec at, speed;
};

// A mark is a tread mark or a scorch mark on the ground.
struct mark {
    struct vec at;
    int side, life, age;
    bool vertical;
};

struct tank_animation {
    double hull_angle, gun_angle; // In radians from facing right.
    struct vec was_at;
    double rolled, since_track; // The distance driven in all, and since the last tread mark.
    int recoil_left;
    int power_glow[POWER_KINDS]; // The ticks for which each gauge still flashes.
};

struct tanks_view {
    struct tank_animation tanks[MAX_PLAYERS];
    POOL(struct mark, TRACK_LIMIT) tracks;
    POOL(struct mark, SCORCH_LIMIT) scorches;
    POOL(struct debris, DEBRIS_LIMIT) debris;
    int age; // The ticks on this map.
    int powerup_age;
    double focus_y;       // A menu card cannot show the whole field, so it scrolls to this height.
    const char *headline; // This may be NULL.
    uint32_t headline_colour;
    int headline_age;
};

// Throws copies of `model` in all directions. Each waits up to `delay` ticks before it appears.
void tanks_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                        int delay);

// Moves every animation on by a tick: the tanks' turning, treads and smoke, and flying debris.
void tanks_step_view(const struct scene *scene);
