// Draws the props of the story book, which are also the map's landmarks and the tally's icons.
#pragma once

#include "gfx/canvas.h"

// Draws the prop with its origin on `at`. A negative size mirrors it. An unknown one draws nothing.
void fighter_draw_story_prop(const struct canvas *canvas, const char *name, struct vec at,
                             double size);
