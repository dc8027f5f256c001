// Plays the sounds of events, the announcer's calls, and the tune in step with the rules.
#pragma once

#include "engine/renderer.h"

void rabbit_play_deluxe_sound(const struct scene *scene, const struct events *events);
