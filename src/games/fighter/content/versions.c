#include "games/fighter/content/versions.h"

static const struct fighter_tuning arcade_tuning = {
    .rounds_to_win = 2,
    .starts = {400, 880},
    .wall = 44,
    .full_moves = true,
    .solid_bodies = true,
    .round_calls = true,
    .health_decides = true,
    .ladder = true,
};

static const struct fighter_tuning classic_tuning = {
    .rounds_to_win = 1,
    .starts = {260, 960},
    .drop = 450,
};

const struct fighter_version fighter_versions[] = {
    {
        .rule_set = "arcade",
        .number = 1,
        .tuning = &arcade_tuning,
        .roster = {"koji", "mira", "oskar", "wen"},
        .files = {"shared/base.txt", "*.txt"},
    },
    {
        .rule_set = "classic",
        .number = 1,
        .tuning = &classic_tuning,
        .roster = {"koji", "mira", "oskar", "wen"},
        .files = {"shared/base.txt", "*.txt", "shared/classic.txt"},
        .showcase = "arcade",
    },
    {
        .rule_set = "deluxe",
        .number = 1,
        .roster_file = "deluxe/roster.txt",
        .files = {"shared/base.txt", "*.txt", "deluxe/look/shared.txt", "deluxe/look/*.txt"},
        .move_files = {"deluxe/moves/shared.txt", "deluxe/moves/*.txt"},
    },
    {0},
};
