// Gives the feedback for attacks, from the start of a move to a knock-out.
#pragma once

#include "engine/renderer.h"

// The event's value must be one of its player's moves.
void fighter_on_attack(const struct scene *scene, const struct event *event);
