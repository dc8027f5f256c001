// Draws the players, with their trails, shields and auras. Each canvas is in the field's units.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/rules/tuning.h"

void dodger_draw_trail(const struct scene *scene, const struct canvas *field, int player);
void dodger_draw_player(const struct scene *scene, const struct canvas *field, int player);

uint32_t dodger_player_colour(const struct scene *scene, int player);

// Returns the drawn radius of a shield with this many ticks left, or 0 while it blinks off.
int dodger_shield_radius(const struct dodger_tuning *tuning, int ticks_left);
