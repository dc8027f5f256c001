// Turns snake's events into effects and sounds, and animates the view.
#pragma once

#include "engine/renderer.h"

void snake_update(const struct scene *scene, const struct events *events);
