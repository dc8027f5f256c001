// Holds what the renderer remembers from tick to tick.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/art/shapes.h"
#include "games/dodger/rules/state.h"
#include "gfx/ui/pool.h"

enum {
    TRAIL_LENGTH = RIBBON_LIMIT,
    SHOCKWAVE_LIMIT = 6,
    FADING_TICKS = 100, // A power shows that it is running out for this long.
};

// A shockwave is a ring that spreads to its reach as it fades.
struct shockwave {
    struct vec at;
    double reach;
    uint32_t colour;
    int age, life;
};

// This animates one player.
struct dodger_animation {
    struct vec trail[TRAIL_LENGTH]; // The newest point comes first.
    int trail_count;
    double radius;  // This eases towards the player's real radius.
    int alarm_left; // After a graze, the spark looks alarmed for this many more ticks.
};

struct dodger_view {
    struct dodger_animation animations[MAX_PLAYERS];
    POOL(struct shockwave, SHOCKWAVE_LIMIT) shockwaves;
    struct vec star_drift; // This is the sum of the wind so far, which moves the stars.
    struct vec camera;     // This follows the first player, as an offset from the middle.
    int age;
    int burst_run;   // This counts the burst sounds in a quick run, which rise in pitch.
    int since_burst; // The last burst sounded this many ticks ago.
};

// Moves every animation on by a tick.
void dodger_step_view(const struct scene *scene);

void dodger_add_shockwave(const struct scene *scene, struct vec at, double reach, uint32_t colour);

// Adds `count` stars that fly out from a point.
void dodger_throw_stars(const struct scene *scene, struct vec at, uint32_t colour, int count,
                        double speed);
