// Paints a shell in flight, and the flash at the muzzle. Both take a square box around the origin.
#pragma once

#include "gfx/sprite/painter.h"

struct PACKED shell_params {
    uint32_t colour;
    int heading;
};

struct PACKED muzzle_flash_params {
    int angle; // In steps of TANK_ANGLES.
};

struct sprite tanks_shell_sprite(struct rect box, struct shell_params params);
struct sprite tanks_muzzle_flash_sprite(struct rect box, struct muzzle_flash_params params);
