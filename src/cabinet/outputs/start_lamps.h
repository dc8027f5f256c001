// Decides what the lamps in the start buttons do. A lamp blinks while its button would buy a game
// that can be paid for, and is steady while its panel is playing.
#pragma once

#include "cabinet/page_list.h"
#include "cabinet/playthrough.h"

enum lamp_mode {
    LAMP_OFF,
    LAMP_STEADY,
    LAMP_BLINKING,
};

// Returns the mode of one panel's lamp, on one of the players' pages.
enum lamp_mode start_lamps_mode(const struct playthrough *playthrough, enum page_id page,
                                int panel);
