#include "games/dodger/versions.h"

const struct dodger_version dodger_classic_versions[] = {
    // This is version 1.
    {
        .tuning =
            {
                .classic_art = true,
                .lives = 1,
                .radius = 4,
                .chase = 0.14,
                .joystick_speed = 6,

                .growth = 0.0008,
                .wind = {-1.3, 1},
                .density = 35,
                .entry_chance = 1,
                .dot_radius = {3, 5},
                .wind_factor = {1, 1.4},

                .pickup_radius = {5, 9},
                .pickup_chances = {[POWER_SHIELD] = 0.003},
                .power_ticks = {[POWER_SHIELD] = 300},
                .shield_reach = 16,
                .shield_blast = 100,

                .tick_points = 0.4,
                .move_points = 0.1,
                .burst_points = 10,
            },
        .severities = {[DIFFICULTY_EASY] = 1, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 1},
    },
};

const struct dodger_version dodger_arcade_versions[] = {
    // This is version 1.
    {
        .tuning =
            {
                .lives = 3,
                .radius = 7,
                .chase = 0.45,
                .joystick_speed = 5,
                .joystick_ramp_ticks = 4,
                .walled = true,
                .hit_stop_ticks = 10,
                .invulnerable_ticks = 150,
                .hit_blast = 130,

                .growth = 0.00009,
                .wind = {-1.3, 1},
                .density = 44,
                .entry_chance = 0.25,
                .drop_margin = 30,
                .dot_radius = {4, 7},
                .wind_factor = {1, 1.4},

                .pickup_radius = {17, 17},
                .pickup_chances = {0.0011, 0.0006, 0.0007},
                .power_ticks = {300, 300, 480},
                .pickups_cross_the_middle = true,
                .shield_reach = 16,
                .shield_blast = 100,
                .slow_time_scale = 0.45,
                .shrunk_radius = 3,

                .tick_points = 0.4,
                .burst_points = 10,
                .graze_reach = 22,
                .graze_points = 10,
                .chain_ticks = 120,
                .grazes_per_step = 3,
                .top_multiplier = 8,
                .nova_grazes = 30,
                .nova_reach = 270,
                .nova_speed = 13.5,

                .waves =
                    {
                        {N_("RED RAIN"), {-1.3, 1}, 0.8, FORMATION_NONE, 0},
                        {N_("ARROWHEADS"), {-1, 0}, 0.6, FORMATION_ARROWHEAD, 110},
                        {N_("HALOS"), {0, 1}, 0.55, FORMATION_HALO, 140},
                        {N_("METEORS"), {1, 0.8}, 0.7, FORMATION_METEORS, 100},
                        {N_("THE GATES"), {1, 0}, 0.3, FORMATION_GATE, 210},
                        {N_("SERPENTS"), {1, -0.5}, 0.5, FORMATION_SERPENT, 130},
                        {N_("HUNTERS"), {0, -1}, 0.6, FORMATION_HUNTERS, 190},
                        {N_("PINWHEELS"), {-1, -0.3}, 0.4, FORMATION_PINWHEEL, 190},
                        {N_("WHIRLWIND"), {0, 0}, 1.25, FORMATION_NONE, 0},
                        {N_("EYE OF THE STORM"), {-1, 0.4}, 0.45, FORMATION_SNARE, 230},
                    },
                .wave_count = 10,
                .wave_ticks = 15 * TICKS_PER_SECOND,
                .wave_points = 100,
                .lull_ticks = 100,
                .warning_ticks = 55,
                .hunt_ticks = 260,
                .hunter_turn = 0.028,
            },
        .severities = {[DIFFICULTY_EASY] = 0.7, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 1.35},
    },
};

_Static_assert(COUNT_OF(dodger_classic_versions) == DODGER_CLASSIC_VERSION,
               "classic needs one row for each version");
_Static_assert(COUNT_OF(dodger_arcade_versions) == DODGER_ARCADE_VERSION,
               "arcade needs one row for each version");
