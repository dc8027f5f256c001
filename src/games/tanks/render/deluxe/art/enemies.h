// Paints the enemies from above. Each kind has its own outline and colour, and all have red lamps.
#pragma once

#include "games/tanks/rules/deluxe/content.h"
#include "gfx/sprite/painter.h"

enum {
    ENEMY_ANGLES = 8, // An `angle` counts this many steps to a turn, from facing right.
    ENEMY_FRAMES = 2,
};

struct PACKED enemy_params {
    enum enemy_kind kind;
    int frame, angle;
};

struct PACKED angle_params {
    int angle;
};

// The boxes of these are squares, 1.5 times the side of the tank.
struct sprite battle_enemy_sprite(struct rect box, struct enemy_params params);
struct sprite battle_plating_sprite(struct rect box, struct angle_params params);
struct sprite battle_lamps_sprite(struct rect box, struct angle_params params);

// Paints an enemy with a side of 100, facing right around the origin.
void battle_paint_enemy(cairo_t *cr, enum enemy_kind kind, int frame);

// Paints a tread that runs to the right, with its links moved on by `frame`.
void battle_paint_tread(cairo_t *cr, struct rect belt, int frame);

// Paints a drill that points to the right from the origin.
void battle_paint_drill(cairo_t *cr, double length, double radius, int frame);
