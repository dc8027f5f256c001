// Paints the things on a battlefield that are neither ground nor tanks. Every sprite here takes a
// square box around the origin.
#pragma once

#include "gfx/sprite/painter.h"

enum {
    BLAST_MARK_STEPS = 6,
    GATE_STEPS = 5,
};

enum beacon_look {
    BEACON_RUINED,
    BEACON_BATTERED,
    BEACON_CRACKED,
    BEACON_WHOLE,
};

struct PACKED item_params {
    int number; // Each sprite's comment says what this is.
};

struct PACKED mine_params {
    int owner;
    bool lit;
};

// The number is an enum beacon_look. The box is 1.5 times the side of the base.
struct sprite battle_beacon_sprite(struct rect box, struct item_params params);
// The number is a kind of pickup. The first glows, and the second is a bare symbol for the HUD.
struct sprite battle_pickup_sprite(struct rect box, struct item_params params);
struct sprite battle_symbol_sprite(struct rect box, struct item_params params);
// The number counts the steps of a fuse, or of a gate's opening.
struct sprite battle_blast_mark_sprite(struct rect box, struct item_params params);
struct sprite battle_gate_flash_sprite(struct rect box, struct item_params params);
struct sprite battle_mine_sprite(struct rect box, struct mine_params params);
struct sprite battle_glow_sprite(struct rect box, struct colour_params params);
// This is a boss's shell, or a dot on its line of fire.
struct sprite battle_orb_sprite(struct rect box);
struct sprite battle_bomb_sprite(struct rect box);
struct sprite battle_bomber_sprite(struct rect box); // It flies to the right.
struct sprite battle_ice_block_sprite(struct rect box);
struct sprite battle_parachute_sprite(struct rect box);
struct sprite battle_chevron_sprite(struct rect box,
                                    struct colour_params params); // It points down.

// These paint about 100 across, around the origin.
void battle_paint_beacon(cairo_t *cr, enum beacon_look look);
void battle_paint_pickup(cairo_t *cr, int kind);
