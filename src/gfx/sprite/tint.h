// Draws a sprite in other colours without painting it again, for flashes, silhouettes and ghosts.
#pragma once

#include "gfx/sprite/sprite.h"

// A tint of {0} changes nothing.
struct tint {
    uint32_t colour;
    double share; // This much of the colour is mixed in.
    double fade;  // The sprite is opaque at 0, and invisible at 1.
};

// Draws the sprite with a tint, and mirrored about its origin if that is asked for.
void sprite_draw_tinted(const struct canvas *canvas, const struct sprite *sprite, struct vec at,
                        bool mirrored, struct tint tint);
