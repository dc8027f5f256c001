// Draws what fighters throw, set afloat or call down. `field` is in the arena's coordinates.
#pragma once

#include "engine/renderer.h"

void fighter_draw_shots(const struct scene *scene, const struct canvas *field);

// Prefetches the shot and the bursts of one move. As the scene ages, it goes through every move.
void fighter_prefetch_shots(const struct scene *scene, const struct canvas *field);
