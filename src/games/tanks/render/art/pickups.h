// Paints the things that a tank picks up: power-ups and flags. Every sprite here takes a square box
// around the origin.
#pragma once

#include "games/tanks/rules/common/power.h"
#include "gfx/sprite/painter.h"

enum {
    FLAG_FRAMES = 6
};

struct PACKED power_params {
    enum power power;
};

struct PACKED flag_params {
    int owner, frame;
};

// These two glow, and are for the field.
struct sprite tanks_powerup_sprite(struct rect box, struct power_params params);
struct sprite tanks_flag_sprite(struct rect box, struct flag_params params);

// These two fill their boxes, and are for the HUD.
struct sprite tanks_power_icon_sprite(struct rect box, struct power_params params);
struct sprite tanks_flag_icon_sprite(struct rect box, struct flag_params params);

// These paint about 100 across, around the origin.
void tanks_paint_plaque(cairo_t *cr, uint32_t colour); // A power-up's symbol goes on this.
void tanks_paint_powerup(cairo_t *cr, enum power power);
void tanks_paint_flag(cairo_t *cr, int owner, int frame);
