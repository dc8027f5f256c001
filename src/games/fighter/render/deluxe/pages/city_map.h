// Draws the ladder as a journey across a map of the city.
#pragma once

#include "engine/renderer.h"

enum {
    JOURNEY_TICKS = 60 // The player's token reaches the next bout at this age.
};

// Covers the canvas.
void fighter_draw_city_map(const struct scene *scene, const struct canvas *canvas, int age);
