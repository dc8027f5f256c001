// Starts and steps matches for the games' suites.
#pragma once

#include "engine/collection.h"
#include "engine/match.h"
#include "games/list.h"

// The names of the rule sets that every game has. The list ends with NULL.
extern const char *const matches_rule_sets[];

// The shipped content and default settings, opened once.
const struct collection *matches_collection(void);

// Returns the game's struct of options, set from text like "rules=classic length=3". The caller
// frees it.
void *matches_options(const struct game *game, const char *text);

// Starts a match with options in that form. It fills in the setup's options and library.
struct match *matches_start(const struct game *game, struct match_setup setup, const char *options);

// The state of the turn being played, for a test to arrange.
void *matches_state(struct match *match);

// Each player holds these HELD_ bits, unless the computer plays them.
void matches_hold(struct match *match, int ticks, unsigned first, unsigned second);

// Controls as a restless person gives them: mostly as before, and now and then anything at all.
void matches_fidget(struct rng *rng, struct controls *controls);
