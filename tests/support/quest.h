// The quest is a small game with stages, for testing the cabinet: a friend can join it, a lost game
// can be continued, and it has an ending.
//
// Each tick of button 1 scores a point. Button 3 puts a player out, and button 4 clears the stage.
// It has a medal for 10 points, and one for the ending.
#pragma once

#include "engine/game.h"

enum {
    QUEST_STAGES = 3,
    QUEST_CLOSING_TICKS = 10,
    QUEST_GO_OUT = HELD_BUTTON3,
    QUEST_CLEAR_STAGE = HELD_BUTTON4,
};

// The list holds only the quest, whose id is "quest", and ends with NULL.
extern const struct game *const quest_games[];
