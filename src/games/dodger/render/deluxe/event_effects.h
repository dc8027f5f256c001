// Turns each event of deluxe into ripples, sparks, words and sound.
#pragma once

#include "engine/renderer.h"

void dodger_on_deluxe_event(const struct scene *scene, const struct event *event);
