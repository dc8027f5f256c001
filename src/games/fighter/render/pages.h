// Draws the pages between the bouts of a match: versus, the result and the ending.
#pragma once

#include "engine/renderer.h"

// Covers the canvas with the page for the state's phase.
void fighter_draw_page(const struct scene *scene, const struct canvas *canvas);
