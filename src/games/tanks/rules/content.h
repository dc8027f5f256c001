// Defines what the classic and arcade rules are given for one match: tuning, stages and maps. They
// never change in play. content/versions.c has the values, and content/load.c picks them.
#pragma once

#include "engine/rules.h"
#include "games/tanks/rules/common/map.h"
#include "games/tanks/rules/common/power.h"

enum {
    STAGE_LIMIT = 10 // No version's campaign has more stages than this.
};

// A level says how well the computer plays. The levels differ only in attention, since all have the
// same tank and the same controls.
struct ai_level {
    int reaction_ticks; // How long a shell flies before the computer can see it.
    int notice_percent; // The share of shells that it sees at all.
    int aim_ticks;      // The longest wait between lining up and firing.
    int rest_percent;   // The share of its plans that start with a pause.
    int greed_percent;  // The share of power-ups that it goes for.
    bool tactical;      // It leads a moving target, and reloads out of the line of fire.
};

// These are the points that the campaign gives.
struct campaign_points {
    int shell_shot_down, powerup;
    int hit;   // This is multiplied by the computer's level, from 1 to 3.
    int clear; // This is multiplied by the stage's number.
    int unhurt;
    int par_seconds, per_second_under_par;
};

// Classic and arcade run the same code, and differ only by these numbers. Speeds are in field units
// a second.
struct tanks_tuning {
    struct cell starts[MAX_PLAYERS]; // The top-left corners of the tanks.
    bool keeps_centre;               // A tank resizes about its centre, not its top-left corner.
    int side, side_step, min_side, max_side;
    int speed, speed_step, max_speed;
    int shell_speeds[3];
    int reload_ticks, reload_step, min_reload_ticks;
    int trigger_ticks; // How long a press of fire waits for the gun to be ready.
    int lives, max_lives;
    int powerup_ticks; // The time from one power-up to the next.
    int powerup_draws; // A power-up lands on the fairest of this many random places.
    int corner_assist; // How far a tank slides sideways to get round a corner.
    bool wide_blast;   // A shell breaks wood as wide as its tank, and not just one cell.
    int ramming_side;  // A tank of at least this side drives through wood. 0 means that none does.
    int hit_stop_ticks, wreck_ticks, shield_ticks;

    bool has_flags;
    int carrier_percent; // The share of its speed that a tank keeps while it carries a flag.
    int flag_return_ticks;
    int ticks_per_respawn_delay; // Each time this passes, respawning takes one second longer.
    int max_respawn_delay_seconds;

    struct campaign_points points;
    const struct ai_level *ai_levels; // There is one for each enum skill.
};

// A stage is one fight of the campaign.
struct stage {
    const char *map;
    enum skill skill;        // The computer's skill at normal difficulty.
    int lives;               // The computer's spare lives.
    int powers[POWER_KINDS]; // How many of each power-up the computer starts with.
    bool campaign_only;      // A match on a random map never gets this stage's map.
};

enum tanks_mode {
    MODE_AUTO, // This is the campaign for one player if there are stages, and otherwise a duel.
    MODE_DUEL,
    MODE_FLAG,
};

struct tanks_content {
    const struct tanks_tuning *tuning;
    enum tanks_mode mode;
    enum skill difficulty;
    int first_stage; // From 0.
    int flags_to_win;
    // Either there is one map for each stage, or `stages` is NULL and there is only one map.
    const struct stage *stages;
    const struct tanks_map *maps[STAGE_LIMIT];
    int map_count;
};
