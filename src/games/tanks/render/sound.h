// Plays the sound effects and music of a match.
#pragma once

#include "engine/renderer.h"

void tanks_play_event_sounds(const struct scene *scene, const struct events *events);

// Plays the march during a fight, and no tune between stages or after the end.
void tanks_play_tune(const struct scene *scene);
