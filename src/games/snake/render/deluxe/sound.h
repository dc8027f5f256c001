// Plays the tunes, the effects and the announcer's calls.
#pragma once

#include "engine/renderer.h"

void snake_sound_event(const struct scene *scene, const struct event *event);

// Plays whatever belongs to the phase that the game is in. Call it in each tick.
void snake_sound_phase(const struct scene *scene);
