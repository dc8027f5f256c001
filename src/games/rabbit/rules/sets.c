#include "games/rabbit/rules/rules.h"

const struct rabbit_rules rabbit_classic = {
    .stages = {{.speed = 3, .gap = 72}},
    .stage_count = 1,
    .first_stage = 1,
    .lead_in = 72,
    .spent_y = BURROW_Y + BURROW_HEIGHT / 4,
    .lives = 1,
    .impact_tick = SWING_TICKS * 2 / 3,
    .top_multiplier = 1,
    .row_points = 1,
};

const struct rabbit_rules rabbit_arcade = {
    // Speed, gap and rows, then the percentages of pairs, runs and carrots.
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
    .stage_count = STAGE_LIMIT,
    .first_stage = 1,
    .lead_in = 45,
    .composed = true,
    .shadows = true,
    .spent_y = BURROW_Y + 10,
    .lives = 3,
    .stop_ticks = 12,
    .safe_ticks = 100,
    .close_ticks = 10,
    .top_multiplier = 8,
    .patience = 2,
    .stages_per_peach = 3,
    .row_points = 10,
    .close_points = 20,
    .carrot_points = 50,
    .peach_points = 200,
    .perfect_points = 200,
};
