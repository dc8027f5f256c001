// Draws the melons and firecrackers of the bonus round.
#pragma once

#include "engine/renderer.h"

// `field` is in the arena's coordinates.
void fighter_draw_targets(const struct scene *scene, const struct canvas *field);

// Draws a target of a kind, `size` across, for the HUD.
void fighter_draw_target_icon(const struct canvas *canvas, int kind, struct vec at, double size);
