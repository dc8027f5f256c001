// Starts and steps matches for the games' suites.
#pragma once

#include "engine/collection.h"
#include "engine/match.h"
#include "games/list.h"

// These are the names of the rule sets that every game has. The list ends with NULL.
extern const char *const matches_rule_sets[];

// Returns the shipped content and the default settings, which are opened once.
const struct collection *matches_collection(void);

// Returns the game's struct of options, set from text like "rules=classic length=3". The rule set
// is arcade unless the text names another. The caller frees it.
void *matches_options(const struct game *game, const char *text);

// Starts a match with options in that form. It fills in the setup's options and library.
struct match *matches_start(const struct game *game, struct match_setup setup, const char *options);

// Starts a match from a whole setup. The test fails if it cannot be started.
struct match *matches_create(struct match_setup setup);

// Calls `check` with a setup for each mode of each rule set of a game, or of every game if `game`
// is NULL. The setup has seed 1 and the best skill, and has the computer play nobody.
void matches_for_each_mode(const struct game *game, void (*check)(struct match_setup setup));

// Calls `check` with a setup for the game for one, in each rule set that has stages. The best bot
// plays it with seed 1. If the environment variable GAME is set, only that game is checked.
void matches_for_each_campaign(void (*check)(struct match_setup setup));

// Starts a match of such a setup at a stage. Stages count from 1, and 0 means the last.
struct match *matches_start_at_stage(struct match_setup setup, int stage);

// Destroys a finished match of such a setup, and returns the next try on the way to the ending, or
// NULL if this one was cleared. That is a continue, or the next stage after every second loss.
// The test fails if the last stage is lost again and again.
struct match *matches_try_again(struct match *finished);

// Now and then adds a press of start to the controls of each player who can join.
void matches_random_joins(const struct match *match, struct rng *rng,
                          struct controls controls[MAX_PLAYERS]);

// Returns the state of the turn being played, for a test to change.
void *matches_state(struct match *match);

// Plays some ticks in which each player holds these HELD_ bits, unless the computer plays them.
void matches_hold(struct match *match, int ticks, unsigned first, unsigned second);

// Leaves the controls as they are in most calls, and otherwise sets them at random, on any kind of
// device.
void matches_random_controls(struct rng *rng, struct controls *controls);
