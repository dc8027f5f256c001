// Draws the marks that announce each attack, and the attacks that are not shells. The canvas is in
// the field's units.
#pragma once

#include "engine/renderer.h"

// These lie on the ground: the circles of blasts, and the boss's lanes and beams.
void battle_draw_danger_zones(const struct scene *scene, const struct canvas *field);

// These go over everything: lines of fire and falling bombs.
void battle_draw_threats(const struct scene *scene, const struct canvas *field);
