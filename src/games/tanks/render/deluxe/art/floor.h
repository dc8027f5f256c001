// Draws all of a stage that play cannot change: the barrier, the floor, water, ice and the gates.
#pragma once

#include "games/tanks/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

// `style` is an index into battle_floors.
void battle_draw_floor(const struct canvas *field, const struct battle_stage *stage, int style);

// Draws the ripples that come and go on the water.
void battle_draw_ripples(const struct canvas *field, const struct grid *water, int age);
