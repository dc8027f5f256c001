// Turns the deluxe rules' events into effects, and animates the picture.
#pragma once

#include "engine/renderer.h"

void snake_update_maze(const struct scene *scene, const struct events *events);
