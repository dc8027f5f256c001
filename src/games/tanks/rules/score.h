// Keeps the campaign's score. Only player 1 earns points, and only in the campaign.
#pragma once

#include "games/tanks/rules/state.h"

enum award {
    AWARD_SHELL_SHOT_DOWN,
    AWARD_POWERUP,
    AWARD_HIT,
};

// Adds the points that the player has earned to the score, and returns them.
int tanks_award(const struct step_context *context, int player, enum award award);

// Works out the bonuses of the stage that was just won, and adds them to the score.
void tanks_award_stage_bonuses(const struct step_context *context);
