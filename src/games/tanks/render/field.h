// Draws everything on the battlefield, from the ground up.
#pragma once

#include "engine/renderer.h"

// The canvas is in the field's units.
void tanks_draw_field(const struct scene *scene, const struct canvas *field);
