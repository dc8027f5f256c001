// Defines what a deluxe match is played from: its rounds, which are read from assets/rabbit/, and
// its tuning. Times are in ticks unless they are called beats.
#pragma once

#include <stdint.h>

#include "base/common.h"
#include "games/rabbit/rules/field.h"

enum {
    ROUND_LIMIT = 16,
    WAVE_LIMIT = 128,
    PHRASE_LIMIT = 384,
    PHRASE_ROW_LIMIT = 16,
    BOSS_PHASE_LIMIT = 4,
    ROUND_TEXT_SIZE = 64,
};

// A drop is anything that the tiger throws down. The hazards come before the treats.
enum drop_kind {
    DROP_NONE,
    DROP_HAMMER,
    DROP_SWERVER,        // It changes lane as it falls.
    DROP_LONG_SWERVER,   // It crosses to the far lane.
    DROP_BOUNCER,        // It strikes, and strikes the next lane a beat later.
    DROP_DOUBLE_BOUNCER, // It strikes all three lanes in turn.
    DROP_FEINT,          // It stops short, and strikes a beat late.
    DROP_MALLET,         // It is two lanes wide.
    DROP_FLOOD,          // It fills a burrow for eight beats.
    DROP_SPLASH,         // It fills a burrow for two beats.
    DROP_FIRECRACKER,    // It lands between two burrows, and blows up both two beats later.
    DROP_PINWHEEL,       // It lands in the middle, and burns both sides two beats later.
    DROP_SEEKER,         // It follows a rabbit until its last beat.
    DROP_CARROT,
    DROP_PEACH,
    DROP_COIN,
    DROP_ENVELOPE,
    DROP_INGOT,
    DROP_KINDS,
};

enum place {
    PLACE_VILLAGE,
    PLACE_BAMBOO,
    PLACE_KITES,
    PLACE_OPERA,
    PLACE_RIVER,
    PLACE_MARKET,
    PLACE_LAKE,
    PLACE_PALACE,
    PLACE_TREASURY,
    PLACES,
};

enum costume {
    COSTUME_NONE,
    COSTUME_GENERAL,
    COSTUME_EMPEROR,
    COSTUMES,
};

// This says what a row has in one lane. `step` is the lanes to the right that the drop moves or
// reaches, and is negative for the left.
struct row_cell {
    uint8_t kind;
    int8_t step;
};

// A phrase is a few rows, one for each beat. A row with nothing in it is a rest.
struct rabbit_phrase {
    struct row_cell rows[PHRASE_ROW_LIMIT][RABBIT_LANES];
    int row_count;
};

enum wave_kind {
    WAVE_PLAIN,
    WAVE_LESSON, // It shows something new, and the rabbits cannot be hurt.
    WAVE_TIRED,
    WAVE_RAGE,
};

enum light {
    LIGHT_FULL,
    LIGHT_LANTERNS, // It is dark, apart from two strings of lanterns.
    LIGHT_LOW,      // The upper string has blown out.
};

// A wave plays its phrases for some beats.
struct rabbit_wave {
    enum wave_kind kind;
    enum light light;
    int beats;
    int carrot_percent; // This is the chance that a plain hammer has a carrot tied under it.
    int first_phrase, phrase_count;
    char hint[ROUND_TEXT_SIZE];
};

enum round_kind {
    ROUND_STAGE,
    ROUND_BOSS,
    ROUND_BONUS,
};

// The waves of a boss's phase repeat until its health is gone.
struct boss_phase {
    int first_wave, health;
};

struct rabbit_round {
    enum round_kind kind;
    int stage; // A boss or a bonus round has the number of the stage before it.
    enum place place;
    enum costume costume;
    int beat;       // This is the length of a beat of the tune.
    int fall_beats; // A drop falls for this long.
    int first_wave, wave_count;
    int rage_wave; // An angered tiger takes his phrases from this wave. It is -1 if he has none.
    struct boss_phase phases[BOSS_PHASE_LIMIT];
    int phase_count;
    char title[ROUND_TEXT_SIZE], tune[ROUND_TEXT_SIZE];
};

struct rabbit_rounds {
    struct rabbit_round rounds[ROUND_LIMIT];
    struct rabbit_wave waves[WAVE_LIMIT];
    struct rabbit_phrase phrases[PHRASE_LIMIT];
    int round_count, wave_count, phrase_count, stage_count;
    uint64_t hash; // This covers everything that affects play.
};

struct rabbit_deluxe_tuning {
    int lives;
    int skipped_rest_percent; // This is the chance that the tiger leaves out a rest.
    int invulnerable_ticks;
    int close_ticks;  // A dodge this late is a close one.
    int lapse_rows;   // The multiplier drops after this many rows without a risk.
    int gloat_beats;  // The tiger throws nothing for this long after a hit.
    int rage_beats;   // He rages for this long once he is angered.
    int tired_damage; // A carrot counts this many times on a tired tiger.
    int sent_hammers; // In a duel, a chain sends this many at a time.
    // After this time a boss fight scores nothing, so there is no gain in letting him live.
    int boss_par_ticks;

    // These points are multiplied by the player's multiplier.
    int row_points, close_points, smash_points, tiger_points;
    int treat_points[DROP_KINDS];
    // These points are added in a tally.
    int tally_close_points, tally_tiger_points, tally_chain_points, tally_second_points;
    int unhurt_points; // This is multiplied by the stage's number.
    int all_caught_points;
};

struct rabbit_deluxe_content {
    struct rabbit_deluxe_tuning tuning;
    struct rabbit_rounds script;
    int first_stage;
    bool duel; // This applies only to a match for two.
};
