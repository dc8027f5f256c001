// Defines what the deluxe rules are given for one match: tuning, stages and arenas. A match of
// these rules is called a battle. Speeds are in field units a second, and lengths in field units.
#pragma once

#include "engine/rules.h"
#include "games/tanks/rules/common/map.h"
#include "games/tanks/rules/common/power.h"
#include "games/tanks/rules/deluxe/field/paths.h"

enum {
    BATTLE_STAGES = 12,
    RECRUIT_LIMIT = 20,   // The most enemies that a stage sends.
    STAGE_KIND_LIMIT = 4, // The tally has a row for each kind of enemy in a stage.
    GATE_LIMIT = 6,
    STAGE_TEXT_SIZE = 96,
    TANK_CELLS = 4,
    TANK_SIDE = TANK_CELLS * CELL,
    SMALL_TANK_SIDE = PASSAGE_CELLS * CELL,
    LANE_CELLS = 2, // Stages are laid out, and enemies turn, on lines this many cells apart.
    LANE = LANE_CELLS * CELL,
    BOSS_PHASE_LIMIT = 3,
    BOSS_PATTERN_LENGTH = 4,
};

enum battle_mode {
    BATTLE_CAMPAIGN,
    BATTLE_DUEL,
    BATTLE_FLAG,
};

enum enemy_kind {
    ENEMY_SCOUT,
    ENEMY_GUNNER,
    ENEMY_ARMOURED,
    ENEMY_SAPPER,
    ENEMY_SKIMMER,
    ENEMY_MORTAR,
    ENEMY_KINDS,
};

// A kind of pickup is an enum power or one of these.
enum {
    NO_PICKUP = -1,
    PICKUP_GUN = POWER_KINDS,
    PICKUP_FREEZE,
    PICKUP_BOMB,
    PICKUP_FORTIFY,
    PICKUP_MINES,
    PICKUP_MEDAL, // The kinds before this one are the power-ups.
    PICKUP_KINDS,
};

enum landscape {
    LANDSCAPE_DESERT,
    LANDSCAPE_MARSH,
    LANDSCAPE_GLACIER,
    LANDSCAPES,
};

enum boss_kind {
    BOSS_NONE,
    BOSS_CRAWLER,
    BOSS_SNAPPER,
    BOSS_COLOSSUS,
    BOSS_KINDS,
};

enum boss_attack {
    ATTACK_VOLLEY,  // Three shells fly side by side.
    ATTACK_FAN,     // Five shells spread out towards a player.
    ATTACK_RING,    // Shells fly out on every side.
    ATTACK_BARRAGE, // Mortar shells fall on a player and around them.
    ATTACK_CARPET,  // Bombs fall along a player's row.
    ATTACK_CHARGE,  // The boss rams down its lane.
    ATTACK_DIVE,    // The boss goes under, and comes up near a player with a ring of shells.
    ATTACK_BEAM,    // A beam burns down the boss's lane.
    ATTACK_CROSS,   // Beams burn along a player's row and column.
    BOSS_ATTACKS,
};

struct enemy_spec {
    int speed, health, points;
    int shell_speed;
    int aim_ticks; // It stands still and shows its line of fire for this long before a shot.
    int reload_ticks;
    int roam_ticks; // It roams or hunts for this long, and then makes for the base.
};

struct boss_spec {
    int width, height, top; // It patrols from side to side with its top at this height.
    int margin;             // It keeps this far from the sides of the field.
    int health, speed, points, phases;
    enum boss_attack patterns[BOSS_PHASE_LIMIT][BOSS_PATTERN_LENGTH];
};

struct battle_tuning {
    int lives, max_lives, base_health;
    int speed, speed_step, shell_speed, shell_speed_step, reload_ticks, reload_step;
    int wreck_ticks, shield_ticks;
    int chain_ticks, max_multiplier, point_blank;
    int first_extra_life, extra_life_step; // A score that passes these earns a life.
    int medal_points, power_points, base_points, chain_points, top_gun_points;
    int medal_ticks, power_ticks, freeze_ticks, fortify_ticks, mines;
    // Enemies drive, reload and arrive at this percentage of their usual rate. It is the sum of the
    // figure for the difficulty, one step for each stage, and more while two play.
    int pace[3], pace_step, pace_for_two;
    // The percentage of enemies that wear plates rises with each stage, and while two play.
    int plated_step, plated_for_two;
    int extra_enemies_for_two; // This many more may be on the field at once.
    int boss_percent_for_two;  // A shell does this percentage of its damage to a boss.
    struct enemy_spec enemies[ENEMY_KINDS];
    struct boss_spec bosses[BOSS_KINDS];

    // These are for duels and flag matches.
    int duel_lives, duel_drop_ticks, duel_freeze_ticks, duel_fortify_ticks;
    int duel_raid_ticks; // Air raids begin after this long, so that nobody can hide for ever.
    int carrier_percent, flag_return_ticks, ticks_per_respawn_delay, max_respawn_delay_seconds;
};

// A recruit is an enemy that has yet to arrive.
struct recruit {
    enum enemy_kind kind;
    int cargo;       // The power-up that it carries, or NO_PICKUP.
    bool leads_wave; // It waits for its wave's turn. The others follow at once.
};

// An arena is a stage that has only a map, a landscape and starts.
struct battle_stage {
    struct tanks_map map;
    char title[STAGE_TEXT_SIZE], hint[STAGE_TEXT_SIZE];
    enum landscape landscape;
    bool night, air_raids;
    bool restocks; // The barrels that have blown up are replaced with each wave.
    struct box base, starts[MAX_PLAYERS], gates[GATE_LIMIT];
    int gate_count;
    struct recruit recruits[RECRUIT_LIMIT];
    int recruit_count;
    int at_once;    // The most enemies on the field.
    int wave_ticks; // The longest time between waves.
    enum boss_kind boss;
    int boss_after; // The boss enters when this many enemies are gone. The rest are its escort.
    struct distances by_land, by_water; // How far each place is from the base.
};

struct battle_content {
    const struct battle_tuning *tuning;
    enum skill difficulty;
    enum battle_mode mode;
    int first_stage; // From 0.
    int spare_lives; // A player starts the campaign with these.
    int flags_to_win;
    // These are the campaign's stages, or the arenas from which the seed picks one.
    struct battle_stage stages[BATTLE_STAGES];
    int stage_count;
};

// These are the names in stage files and state lines. Each list ends with NULL.
extern const char *const battle_enemy_names[ENEMY_KINDS + 1];
extern const char *const battle_pickup_names[PICKUP_KINDS + 1];
extern const char *const battle_landscape_names[LANDSCAPES + 1];
extern const char *const battle_boss_names[BOSS_KINDS + 1];
