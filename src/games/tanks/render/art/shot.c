#include "games/tanks/render/art/shot.h"

#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/rules/common/grid.h"
#include "gfx/sprite/paint.h"

PAINTER(tanks_shell_sprite, struct shell_params) {
    struct cell step = heading_step(params->heading);
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    cairo_rotate(cr, atan2(step.y, step.x));
    paint_glow(cr, 0, 0, 30, params->colour, 0.9);
    path_svg(cr, "M 0 -7 L -50 0 0 7 Z");
    paint_fill(cr, colour_light(params->colour), 0.7);
    path_svg(cr, "M -8 -6.5 L 1 -6.5 Q 8 -5 11 0 Q 8 5 1 6.5 L -8 6.5 Z");
    paint_solid(cr, FIRE_CORE, 1.8, 2);
}

PAINTER(tanks_muzzle_flash_sprite, struct muzzle_flash_params) {
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    paint_glow(cr, 0, 0, 50, FIRE_FLASH_GLOW, 0.9);
    cairo_rotate(cr, params->angle * TAU / TANK_ANGLES);
    for (int layer = 0; layer < 2; layer++) {
        path_svg(cr, "M -14 0 L -8 -22 2 -9 16 -18 14 -6 40 0 14 6 16 18 2 9 -8 22 Z");
        paint_fill(cr, layer ? FIRE_CORE : FIRE_FLASH, 1);
        cairo_scale(cr, 0.62, 0.62);
    }
}
