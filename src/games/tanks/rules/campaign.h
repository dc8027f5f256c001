// Runs the campaign, in which one player fights the computer on one map after another.
#pragma once

#include "games/tanks/rules/state.h"

// Sets up the map and the computer's tank for a stage, which is counted from 0.
void tanks_begin_stage(const struct step_context *context, int stage);

// Scores the stage that was just won, and starts the break before the next or ends the match.
void tanks_clear_stage(const struct step_context *context);

// Plays one tick of the break between two stages.
void tanks_update_break(const struct step_context *context, bool skip_pressed);
