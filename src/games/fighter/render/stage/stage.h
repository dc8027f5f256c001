// Draws any stage by its number. A stage knows nothing of the match that is fought on it.
// `seen` is always the part of the field's plane that the screen shows.
#pragma once

#include "games/fighter/render/stage/scenery.h"

// Paints the parts of a stage that stand still.
void fighter_paint_stage(cairo_t *cr, enum stage stage, struct rect seen);

// Draws the whole stage on a canvas that is in field units.
void fighter_draw_stage(const struct canvas *field, enum stage stage, struct rect seen,
                        struct stage_motion motion);

const char *fighter_stage_tune(enum stage stage);
