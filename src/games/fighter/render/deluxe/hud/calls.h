// Announces the phases of a round, in words on the screen and in the announcer's voice.
#pragma once

#include "engine/renderer.h"

// Plays what belongs to the phase's present age. Call it once for each age.
void fighter_play_calls(const struct scene *scene);

void fighter_draw_calls(const struct scene *scene, const struct canvas *canvas);
