// Paints the landscapes behind the field, and what the story and the ending show from the side.
#pragma once

#include "games/tanks/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

// These cover the canvas.
void battle_draw_landscape(const struct canvas *canvas, enum landscape landscape);
void battle_draw_dawn(const struct canvas *canvas);

struct PACKED side_tank_params {
    uint32_t colour;
    int crew; // This is a player, whose commander looks out, or OWNER_ENEMY.
    int frame;
    bool cheering;
};

// The tank faces right, and stands on the origin.
void battle_draw_side_tank(const struct canvas *canvas, struct side_tank_params params,
                           struct vec at, double width, bool mirrored);
