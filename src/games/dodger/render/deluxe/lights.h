// Draws whatever helps: the players, their beam, the shards, and the light of blasts.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/deluxe/layout.h"

enum {
    SPARK_GLOW_RADIUS = 36
};

// Draws what goes under the threats, so that it never hides one.
void dodger_draw_lights(const struct scene *scene, const struct field_canvas *field);

void dodger_draw_sparks(const struct scene *scene, const struct field_canvas *field);
