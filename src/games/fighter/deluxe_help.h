// Lists what the how-to-play page says of the deluxe fighter.
#pragma once

#include "engine/game.h"

extern const struct game_tip fighter_deluxe_tips[];
extern const struct game_control fighter_deluxe_controls[];
