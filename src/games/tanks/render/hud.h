// Draws a player's HUD panel: the commander, the lives or flags, and gauges for the power-ups.
#pragma once

#include "engine/renderer.h"

// A panel that is wider than it is high is laid out in rows, for an upright screen.
void tanks_draw_player_hud(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                           int player);
