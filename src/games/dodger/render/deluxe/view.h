// Holds what the deluxe renderer remembers between ticks. Places are in the rules' field.
#pragma once

#include "engine/show/boss.h"
#include "games/dodger/rules/deluxe/state.h"

enum {
    SPARK_TRAIL = 22,
    DEATH_BLAST_GAP_TICKS = 24,
    BOSS_GONE_AGE = 5 * DEATH_BLAST_GAP_TICKS, // A beaten boss has broken up by this age.
    RIPPLE_LIMIT = 8,
    GREAT_HERD = 20, // A blast that bursts this many is praised.
};

// A ripple is a ring that spreads through the grid, with a light at its middle as it starts.
struct ripple {
    struct vec at;
    double reach, height;
    uint32_t colour;
    int age, life;
    bool lit;
};

struct streak {
    struct vec at, speed;
    uint32_t colour;
    int age, life;
};

// A label is some words, or some points, near a player but out of their way.
struct label {
    const char *words; // They are in English. If this is NULL, the label shows `points`.
    int points, herd, player;
    struct vec at;
    uint32_t colour;
    int age, life;
};

struct spark_view {
    struct vec trail[SPARK_TRAIL];
    int trail_count;
    bool close_call;    // The spreading blast came from a close call.
    int last_herd;      // The event with a blast's herd comes just before the one with its points.
    double pop;         // This goes to 1 as the multiplier rises, and eases back to 0.
    int shard_run;      // This many shards have come in quick succession.
    int shard_run_left; // The run ends after this many ticks with no shard.
};

// These sounds would pile up, so each has to wait a while after it has played.
enum frequent_sound {
    SOUND_BURST,
    SOUND_SHARD,
    SOUND_STRIKE,
    SOUND_PRAISE,
    FREQUENT_SOUNDS,
};

struct deluxe_view {
    POOL(struct ripple, RIPPLE_LIMIT) ripples;
    POOL(struct streak, 300) streaks;
    POOL(struct label, 8) labels;
    struct spark_view sparks[MAX_PLAYERS];
    int waits[FREQUENT_SOUNDS];
    struct boss_bar boss_bar;
    int boss_hurt_left;
    int layers; // This many layers of the tune are playing.
    int last_stage_age;
    struct vec drift;  // The wind has carried the dust this far.
    struct vec camera; // A menu card looks this far from the middle.
};

void dodger_add_ripple(const struct scene *scene, struct ripple ripple);
void dodger_throw_streaks(const struct scene *scene, struct vec at, uint32_t colour, int count,
                          double speed);
void dodger_add_label(const struct scene *scene, struct label label);

// Returns the label with a player's latest points. It is a new one unless that label has only just
// appeared, so a chain of blasts adds up in one place.
struct label *dodger_points_label(const struct scene *scene, int player, struct vec at);

// Returns where a beaten boss has the blast with this number.
struct vec dodger_death_blast_at(const struct boss *boss, int number);

// Moves every animation on by a tick.
void dodger_step_deluxe_view(const struct scene *scene);
