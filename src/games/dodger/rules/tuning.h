// Defines the numbers that a match is played by. Classic and arcade share their rules and differ
// only in these. Lengths are in the field's units and speeds in units a tick. versions.c has the
// values.
#pragma once

#include "base/geometry.h"
#include "games/dodger/rules/kinds.h"

enum {
    DODGER_WAVE_LIMIT = 10
};

struct range {
    double low, high;
};

struct dodger_wave {
    const char *name;
    struct vec heading; // The wind turns to this direction. If it is zero, the wind keeps turning.
    double loose_share; // This scales the tuning's density and entry chance.
    enum formation formation;
    int period; // This is the number of ticks between formations at a difficulty of 1.
};

struct dodger_tuning {
    bool classic_art; // The player and the dots are plain circles in the original's colours.

    // These describe the player.
    int lives;
    double radius;
    double chase; // Each tick, the player covers this share of the way to the target.
    double joystick_speed;
    double pointer_speed;    // The options set this.
    int joystick_ramp_ticks; // Switches take this long to reach full speed, so a tap is a nudge.
    bool walled;             // If this is false, the edge kills.
    int hit_stop_ticks;      // A hit stops the game for this long.
    int invulnerable_ticks;  // A player cannot be hit again for this long.
    double hit_blast;        // A hit that leaves a life bursts the dots within this distance.

    // These describe the storm. The difficulty multiplies the wind, density and entry chance.
    double growth; // The difficulty grows by this much each tick.
    struct vec wind;
    double density;      // The storm is topped up to this many loose dots.
    double entry_chance; // This is the chance in each tick that a missing dot comes in.
    double drop_margin;  // A dot is removed once it is this far past an edge.
    struct range dot_radius;
    struct range wind_factor; // Each loose dot flies at a multiple of the wind in this range.

    // These describe the pick-ups.
    struct range pickup_radius;
    double pickup_chances[POWER_COUNT]; // These are the chances in each tick that one comes in.
    int power_ticks[POWER_COUNT];
    bool pickups_cross_the_middle;
    double shield_reach; // A shield bursts a dot whose rim comes this near the player's centre.
    double shield_blast; // Taking a shield bursts the dots within this distance.
    double slow_time_scale;
    double shrunk_radius;

    // These describe the score and the nova.
    double tick_points; // Each tick scores this times the difficulty.
    double move_points; // Each unit moved scores this.
    int burst_points;
    double graze_reach; // A dot that passes this near is grazed. If this is 0, none is.
    int graze_points;
    int chain_ticks;     // A chain of grazes ends after this long without one.
    int grazes_per_step; // This many grazes in a chain raise the multiplier by one.
    int top_multiplier;
    int nova_grazes; // This many grazes charge the nova. If this is 0, there is no nova.
    double nova_reach, nova_speed;

    // These describe the waves, which repeat after the last. With a count of 0 there are none.
    struct dodger_wave waves[DODGER_WAVE_LIMIT];
    int wave_count, wave_ticks, wave_points;
    int lull_ticks;     // A wave sends no formation for this long after it starts.
    int warning_ticks;  // Meteors and snares show a warning for this long.
    int hunt_ticks;     // A hunter steers at a player for this long.
    double hunter_turn; // A hunter turns by at most this many radians in a tick.
};

// Returns the wave with this number, counted from 1. The tuning must have waves.
static inline const struct dodger_wave *dodger_wave(const struct dodger_tuning *tuning,
                                                    int number) {
    return &tuning->waves[(number - 1) % tuning->wave_count];
}
