// Defines what a deluxe match is played by: its tuning, and the stages of assets/snake/.
#pragma once

#include "games/snake/rules/grid.h"

enum {
    // The maze is two halves, with an avenue between them that is always open.
    HALF_COLUMNS = 13,
    MAZE_COLUMNS = 2 * HALF_COLUMNS + 1,
    MAZE_ROWS = 17,
    // Snakes start on the bottom row, which is open for this many cells each side of the avenue.
    START_REACH = 6,
    // This much progress moves a thing one cell, so speeds are in hundredths of a cell a second.
    MAZE_STEP = 100 * TICKS_PER_SECOND,
    SHAPE_LIMIT = 6,
    STAGE_LIMIT = 16,
    BOSS_PHASE_LIMIT = 3,
    PATTERN_LIMIT = 6,
};

enum tile {
    TILE_PATH,
    TILE_HEDGE,
    TILE_BED,    // Beetles sleep here, and snakes cannot enter.
    TILE_TUNNEL, // This leads off the edge, to the tunnel opposite.
    TILE_SPOUT,
    TILE_GATE_A, // The two sets of moving hedges take turns to close.
    TILE_GATE_B,
    TILE_STREAM, // A heading is added to this, for the way that the water flows.
    TILE_KINDS = TILE_STREAM + 4,
};

enum item {
    ITEM_NONE,
    ITEM_BERRY,
    ITEM_SLEEPER,
    ITEM_PEPPER,
    ITEM_LANTERN,
};

enum beetle_kind {
    BEETLE_SLEEPER,
    BEETLE_PATROL,
    BEETLE_STAG,    // It charges at a snake that it sees.
    BEETLE_SCARAB,  // It is harmless, and runs away.
    BEETLE_MARCHER, // These come in columns.
    BEETLE_HUNTER,  // It makes for the nearest head.
    BEETLE_SNAIL,
    BEETLE_MOTH, // It flies over the hedges.
    BEETLE_KINDS,
};

// A twist is the new thing that a stage holds back until it is under way. The values below
// BEETLE_KINDS are the kinds of roaming beetle.
enum twist {
    TWIST_NONE = BEETLE_SLEEPER,
    TWIST_PEPPERS = BEETLE_KINDS,
    TWIST_LANTERNS,
    TWIST_SPOUTS,
    TWIST_OWL,
    TWIST_HEDGES,
    TWIST_KINDS,
};

enum attack {
    ATTACK_NONE,
    ATTACK_POUNCE,
    ATTACK_RUSH,
    ATTACK_CROSS,
};

// A look is a stage's colours and scenery. The rules never read it.
enum look {
    LOOK_CABBAGES,
    LOOK_PUMPKINS,
    LOOK_PEPPERS,
    LOOK_BROOK,
    LOOK_LOTUS,
    LOOK_FOUNTAINS,
    LOOK_DEN,
    LOOK_MOON,
    LOOK_TOADSTOOLS,
    LOOK_PINES,
    LOOK_TOPIARY,
    LOOK_ROSES,
    LOOK_FROST,
    LOOK_THRONE,
    LOOK_COUNT,
};

// A shape is a left half. The right half of the maze is a shape seen in a mirror.
struct maze_shape {
    uint8_t tiles[MAZE_ROWS][HALF_COLUMNS], items[MAZE_ROWS][HALF_COLUMNS];
};

struct maze_stage {
    char title[48], hint[120];
    enum look look;
    enum twist twist;
    int fruit; // Eating this many clears a stage that has no boss.
    int seconds, speed;
    int beetles[BEETLE_KINDS]; // This many of each kind are kept roaming.
    int owl_seconds;           // The time between swoops, or 0 for no owl.
    int extra_lives;           // These are won by clearing the stage.
    bool night;
    int boss_phases;
    // Each pattern ends with a pounce, after which the mongoose is dazed.
    enum attack patterns[BOSS_PHASE_LIMIT][PATTERN_LIMIT + 1];
    int shape_count;
    struct maze_shape shapes[SHAPE_LIMIT];
};

// A tuning has the numbers that differ between difficulties.
struct maze_tuning {
    int lives, length;
    int speed_percent;
    int chain_speed; // A long chain adds up to this much speed.
    int beetle_speed;
    int slow_ticks;     // Time slows for this long before a crash.
    int recharge_ticks; // The dash needs this long to come back.
    int strike_warning;
};

struct maze_content {
    struct maze_tuning tuning;
    int first_stage; // This counts from 0.
    bool duel;
    int stage_count;
    struct maze_stage stages[STAGE_LIMIT];
};
