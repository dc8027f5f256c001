#include "games/rabbit/versions.h"

const struct rabbit_version rabbit_classic_versions[] = {
    // This is version 1.
    {
        .tuning =
            {
                .stages = {{.speed = 3, .gap = 72}},
                .stage_count = 1,
                .lead_in = 72,
                .harmless_y = BURROW_Y + BURROW_HEIGHT / 4,
                .impact_tick = SWING_TICKS * 2 / 3,
                .top_multiplier = 1,
                .row_points = 1,
            },
        .difficulties =
            {
                [DIFFICULTY_EASY] = {.lives = 1, .first_stage = 1},
                [DIFFICULTY_NORMAL] = {.lives = 1, .first_stage = 1},
                [DIFFICULTY_HARD] = {.lives = 1, .first_stage = 1},
            },
    },
};

const struct rabbit_version rabbit_arcade_versions[] = {
    // This is version 1.
    {
        .tuning =
            {
                // The columns are speed, gap, rows, and the percentages of pairs, runs and carrots.
                .stages =
                    {
                        {4, 60, 14, 35, 0, 40},
                        {4.5, 53, 24, 50, 10, 35},
                        {5, 47, 32, 55, 15, 35},
                        {5.5, 42, 40, 60, 15, 30},
                        {6, 38, 48, 65, 20, 30},
                        {6.5, 34, 56, 65, 20, 30},
                        {7.25, 29, 64, 70, 25, 25},
                        {8, 24, 72, 70, 25, 25},
                    },
                .stage_count = 8,
                .lead_in = 45,
                .weighted_patterns = true,
                .runs =
                    {
                        {3, 5, 6, 5, 3, 5},
                        {6, 5, 3, 5, 6, 5},
                        {5, 2, 5, 2, 5, 2},
                        {3, 6, 3, 6, 3, 6},
                        {3, 5, 3, 5, 6, 5},
                        {4, 2, 1, 2, 4, 2},
                    },
                .run_count = 6,
                .stages_per_peach = 3,
                .shadows = true,
                .harmless_y = BURROW_Y + 10,
                .hit_stop_ticks = 12,
                .invulnerable_ticks = 100,
                .close_ticks = 10,
                .top_multiplier = 8,
                .close_combo = 1,
                .treat_combo = 2,
                .combo_grace_rows = 2,
                .row_points = 10,
                .close_points = 20,
                .carrot_points = 50,
                .peach_points = 200,
                .perfect_points = 200,
            },
        .difficulties =
            {
                [DIFFICULTY_EASY] = {.lives = 5, .first_stage = 1},
                [DIFFICULTY_NORMAL] = {.lives = 3, .first_stage = 1},
                [DIFFICULTY_HARD] = {.lives = 3, .first_stage = 5},
            },
    },
};

_Static_assert(COUNT_OF(rabbit_classic_versions) == RABBIT_CLASSIC_VERSION,
               "classic needs one row for each version");
_Static_assert(COUNT_OF(rabbit_arcade_versions) == RABBIT_ARCADE_VERSION,
               "arcade needs one row for each version");
