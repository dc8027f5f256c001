// Draws whatever can kill, and the warnings that come before it.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/deluxe/layout.h"

// Draws the lanes along which something is about to fly. They go under everything that moves.
void dodger_draw_lanes(const struct scene *scene, const struct field_canvas *field);

// Draws the gates, the boss and the enemies.
void dodger_draw_threats(const struct scene *scene, const struct field_canvas *field);
