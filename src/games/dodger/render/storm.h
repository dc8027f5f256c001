// Draws the dots, their warnings, the pick-ups and the shockwaves.
#pragma once

#include "engine/renderer.h"

// The canvas is in the field's units.
void dodger_draw_storm(const struct scene *scene, const struct canvas *field);
