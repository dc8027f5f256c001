// Turns events into short bursts of paper, light and text, and draws them.
#pragma once

#include "games/rabbit/render/deluxe/view.h"

void rabbit_show_event(const struct scene *scene, const struct event *event);

// Adds the explosions of a boss's defeat. Call it once a tick.
void rabbit_show_defeat(const struct scene *scene);

// Draws the board's bursts. They go behind the hazards, so that they never hide one.
void rabbit_draw_bursts(const struct board_scene *board);
