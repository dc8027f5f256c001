#include "games/snake/versions.h"

const struct snake_tuning snake_classic_versions[] = {
    // This is version 1.
    {
        .classic_colours = true,
        .length = 13,
        .speed = SNAKE_STEP / 12,
        .top_speed = SNAKE_STEP / 12,
        .dash_percent = 100,
        .growth = 1,
        .fruit_points = 1,
        .top_combo = 1,
    },
};

const struct snake_tuning snake_arcade_versions[] = {
    // This is version 1.
    {
        .glides = true,
        .starts_mid_field = true,
        .length = 6,
        .speed = SNAKE_STEP / 8,
        .speed_per_fruit = 3,
        .top_speed = SNAKE_STEP / 4,
        .dash_percent = 180,
        .growth = 3,
        .fruit_points = 10,
        .grace_ticks = 5,
        .settle_ticks = 6,
        .combo_ticks = 200,
        .top_combo = 5,
        .fruit_per_bonus = 4,
        .bonus_ticks = 6 * TICKS_PER_SECOND,
        .fruit_per_level = 6,
        .sprout_ticks = 150,
    },
};

_Static_assert(COUNT_OF(snake_classic_versions) == SNAKE_CLASSIC_VERSION,
               "classic needs one row for each version");
_Static_assert(COUNT_OF(snake_arcade_versions) == SNAKE_ARCADE_VERSION,
               "arcade needs one row for each version");
