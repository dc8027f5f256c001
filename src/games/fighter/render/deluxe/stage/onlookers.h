// Draws the crowds of the deluxe stages, who jump and wave when the bout excites them.
#pragma once

#include "games/fighter/render/deluxe/stage/layers.h"

// Draws those who stand at the back of the floor.
void fighter_draw_onlookers(const struct canvas *field, const struct layered_stage *stage,
                            bool in_the_dark, struct stage_motion motion);

// Covers everything from `top` to `bottom` with rows of people who are seen from behind.
void fighter_draw_front_rows(const struct canvas *field, uint32_t haze, double bottom, double top,
                             struct stage_motion motion);
