// Draws the field of a battle, on a canvas that is in the field's units.
#pragma once

#include "engine/renderer.h"

void battle_draw_field(const struct scene *scene, const struct canvas *field);
