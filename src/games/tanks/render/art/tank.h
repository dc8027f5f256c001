// Paints the tanks from above. Player 1's is round with a star, and player 2's is angular with
// chevrons. Every sprite here takes a square box around the origin.
#pragma once

#include "gfx/sprite/painter.h"

enum {
    TANK_ANGLES = 16, // An `angle` counts this many steps to a turn, from facing right.
    TREAD_PHASES = 3,
    SHIELD_PHASES = 6,
};

struct PACKED hull_params {
    uint32_t colour;
    int player, tread_phase, angle;
};

struct PACKED turret_params {
    uint32_t colour;
    int player, angle;
};

struct PACKED shield_params {
    uint32_t colour;
    int phase;
};

struct PACKED life_params {
    int player;
};

// The boxes of these two are 1.5 times the side of the tank.
struct sprite tanks_hull_sprite(struct rect box, struct hull_params params);
struct sprite tanks_turret_sprite(struct rect box, struct turret_params params);
// This is the glow and shadow under a tank. Its box is 3 times the side of the tank.
struct sprite tanks_halo_sprite(struct rect box, struct colour_params params);
struct sprite tanks_shield_sprite(struct rect box, struct shield_params params);
// This is the small tank that stands for a spare life.
struct sprite tanks_life_sprite(struct rect box, struct life_params params);

// Returns the step of TANK_ANGLES that is nearest to an angle in radians.
int tanks_angle_step(double radians);

// Paints a player's tank with a side of 100, facing right around the origin.
void tanks_paint_tank(cairo_t *cr, int player);
