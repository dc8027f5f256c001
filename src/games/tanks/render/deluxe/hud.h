// Lays out the screen of a battle, and draws the panels around the field.
#pragma once

#include "engine/renderer.h"

// A rectangle with no width is not shown.
struct battle_layout {
    struct rect field;
    struct rect players[MAX_PLAYERS];
    struct rect mission; // It has the stage, the enemies that are left and the base's health.
    struct rect radio;   // It has the stage's hint, or the latest notice.
    struct rect best;
    struct rect boss_bar;
};

struct battle_layout battle_lay_out(double canvas_width);

void battle_draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct battle_layout *layout);
