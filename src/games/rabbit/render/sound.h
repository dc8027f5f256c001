// Chooses the sound of each event, and the tune.
#pragma once

#include "engine/renderer.h"

void rabbit_play_event_sound(const struct scene *scene, const struct event *event);

// Plays the tune of this time of day, or none once the game is over.
void rabbit_play_tune(const struct scene *scene);
