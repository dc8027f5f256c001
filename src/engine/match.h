// A match is one game being played, from its first tick to its result. It runs the rules and the
// computer players, and has people take turns where the rule set says so. It has no picture, no
// sound and no clock, and does not know where its controls come from.
#pragma once

#include "engine/game.h"

struct match_setup {
    const struct game_options *options; // These name the game and its rule set.
    const void *library;
    int players;
    uint64_t seed;
    bool computer[MAX_PLAYERS]; // The rule set's bot plays for these players.
    enum skill skill;
    int rules_version; // 0 means the rule set's newest.
    bool cautious;     // The bots play to survive.
};

struct match_progress {
    int tick;
    int turn;    // This stays 0 unless the players take turns.
    int closing; // The ticks since this turn's game was decided.
    int players; // This is the setup's number, until a friend joins.
};

struct match {
    struct match_setup setup; // Its `options` are the copy below, and its version is never 0.
    struct game_options *options;
    const struct game *game;
    const struct rule_set *rule_set;
    void *content;
    uint64_t content_hash; // This covers only the maps and fighters that this match can use.
    int turns;
    bool has_opponent; // The rule set's opponent gives player 2's controls.
    const struct game_bot *bot_kinds[MAX_PLAYERS];

    // Only these change in play.
    struct match_progress progress;
    void *states[MAX_PLAYERS]; // There is one for each turn.
    struct bot bots[MAX_PLAYERS];
};

// Returns NULL, with problems added, if the options, version or content are unusable.
struct match *match_create(const struct match_setup *setup, struct problems *problems);
// Logs such problems and plays with the default options instead, since a cabinet never stops.
struct match *match_create_or_default(const struct match_setup *setup);
void match_destroy(struct match *match);

// Replaces the controls of each player whom the computer plays. Call it before match_step, unless
// the computer's controls are known already, as they are in a replay.
void match_play_bots(struct match *match, struct controls controls[MAX_PLAYERS]);

// Plays one tick, and replaces `events` with that tick's events.
void match_step(struct match *match, const struct controls controls[MAX_PLAYERS],
                struct events *events);

// A snapshot holds everything that changes in play, the bots' memory included. It can be loaded
// into any match that was created with the same setup. Neither call allocates.
size_t match_snapshot_size(const struct match *match);
void match_save(const struct match *match, void *snapshot);
void match_load(struct match *match, const void *snapshot);

// Returns the state of the turn being played.
const void *match_state(const struct match *match);

// Returns the status of the whole match. Where players take turns, the higher score wins once both
// have played.
struct game_status match_status(const struct match *match);

// Returns how far the game has come. It is all zeroes if the rule set has no stages.
struct game_progress match_game_progress(const struct match *match);

// Returns true once the closing animation has ended too.
bool match_finished(const struct match *match);

uint64_t match_hash(const struct match *match);

// Returns true if the match has a map or fighter of the owner's.
bool match_has_owner_content(const struct match *match);

// Returns the options that continue a lost match, or NULL if it cannot be continued. The caller
// frees them.
struct game_options *match_continue_options(const struct match *match);

// Returns the match's state line. The caller releases it.
json_t *match_describe(const struct match *match);

// Returns the fields that start every state line.
json_t *match_state_line(int tick, bool over, uint64_t hash);
