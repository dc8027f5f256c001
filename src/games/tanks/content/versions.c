#include "games/tanks/content/versions.h"

static const struct ai_level ai_levels_1[] = {
    [SKILL_BEGINNER] = {.reaction_ticks = 26,
                        .notice_percent = 40,
                        .aim_ticks = 50,
                        .rest_percent = 30,
                        .greed_percent = 40},
    [SKILL_GOOD] = {.reaction_ticks = 17,
                    .notice_percent = 75,
                    .aim_ticks = 22,
                    .rest_percent = 8,
                    .greed_percent = 75},
    [SKILL_BEST] = {.reaction_ticks = 10,
                    .notice_percent = 96,
                    .aim_ticks = 6,
                    .greed_percent = 100,
                    .tactical = true},
};

static const struct tanks_tuning classic_tuning_1 = {
    .starts = {{0, 0}, {500 * UNIT, 480 * UNIT}},
    .side = 20 * UNIT,
    .side_step = 5 * UNIT,
    .min_side = 10 * UNIT,
    .max_side = 45 * UNIT,
    .speed = 125,
    .speed_step = 25,
    .max_speed = 225,
    .shell_speeds = {333, 400, 500},
    .reload_ticks = 30,
    .reload_step = 3,
    .min_reload_ticks = 15,
    .lives = 3,
    .max_lives = 5,
    .powerup_ticks = 5 * TICKS_PER_SECOND,
    .powerup_draws = 1,
    .ai_levels = ai_levels_1,
};

static const struct tanks_tuning arcade_tuning_1 = {
    .starts = {{10 * UNIT, 10 * UNIT}, {480 * UNIT, 480 * UNIT}},
    .keeps_centre = true,
    .side = 30 * UNIT,
    .side_step = 5 * UNIT,
    .min_side = 20 * UNIT,
    .max_side = 45 * UNIT,
    .speed = 125,
    .speed_step = 25,
    .max_speed = 225,
    .shell_speeds = {333, 400, 500},
    .reload_ticks = 30,
    .reload_step = 3,
    .min_reload_ticks = 15,
    .lives = 3,
    .max_lives = 5,
    .powerup_ticks = 5 * TICKS_PER_SECOND,
    .powerup_draws = 5,
    .trigger_ticks = 9,
    .corner_assist = 12 * UNIT,
    .wide_blast = true,
    .ramming_side = 35 * UNIT,
    .hit_stop_ticks = 6,
    .wreck_ticks = 60,
    .shield_ticks = 2 * TICKS_PER_SECOND,
    .has_flags = true,
    .carrier_percent = 70,
    .flag_return_ticks = 10 * TICKS_PER_SECOND,
    .ticks_per_respawn_delay = 20 * TICKS_PER_SECOND,
    .max_respawn_delay_seconds = 8,
    // A second under par is worth more than waiting for power-ups can earn.
    .points = {.shell_shot_down = 10,
               .powerup = 50,
               .hit = 200,
               .clear = 500,
               .unhurt = 1000,
               .par_seconds = 90,
               .per_second_under_par = 20},
    .ai_levels = ai_levels_1,
};

static const struct stage arcade_stages_1[] = {
    {"crosses", SKILL_BEGINNER, .lives = 1},
    {"depot", SKILL_BEGINNER, .lives = 2},
    {"lanes", SKILL_BEGINNER, .lives = 2, .powers = {[POWER_GROW] = 2, [POWER_SPEED] = 1}},
    {"orchard", SKILL_GOOD, .lives = 1},
    {"bunkers", SKILL_GOOD, .lives = 2, .powers = {[POWER_RELOAD] = 1}},
    {"bridges", SKILL_GOOD, .lives = 2, .powers = {[POWER_SPEED] = 1, [POWER_SHELL] = 1}},
    {"diamond", SKILL_GOOD, .lives = 3,
     .powers = {[POWER_SHRINK] = 1, [POWER_SPEED] = 2, [POWER_RELOAD] = 2}},
    // A duel on an empty map is dull to watch.
    {"open", SKILL_BEST, .lives = 2, .campaign_only = true},
    {"foundry", SKILL_BEST, .lives = 3,
     .powers = {[POWER_SPEED] = 1, [POWER_SHELL] = 1, [POWER_RELOAD] = 2}},
    {"citadel", SKILL_BEST, .lives = 4,
     .powers = {[POWER_GROW] = 3, [POWER_SPEED] = 2, [POWER_SHELL] = 2, [POWER_RELOAD] = 5}},
};
_Static_assert(COUNT_OF(arcade_stages_1) <= STAGE_LIMIT, "STAGE_LIMIT must be raised");

const struct tanks_version tanks_arcade_versions[] = {
    {&arcade_tuning_1, .stages = arcade_stages_1, .stage_count = COUNT_OF(arcade_stages_1)},
};

const struct tanks_version tanks_classic_versions[] = {
    {&classic_tuning_1, .default_map = "open"},
};
