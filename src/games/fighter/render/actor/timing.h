// Says which picture of an animation shows at each age of an action.
#pragma once

#include "games/fighter/content/character.h"

// Returns the index in a figure's animation. `move` is read only if the action is an attack.
int fighter_picture_index(const struct animation *animation, const struct move *move, int action,
                          int age);

// Returns the index in the GIF that a pack shows for the action.
int fighter_gif_index(const struct pack *pack, const struct move *move, int action, int age);
