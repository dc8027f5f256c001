#include "games/tanks/render/art/menu_art.h"

#include "games/tanks/render/art/commander.h"
#include "games/tanks/render/art/debris.h"
#include "games/tanks/render/art/desert.h"
#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/story.h"
#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"

static void paint_tread_and_wheels(cairo_t *cr) {
    struct rect belt = {-172, 58, 296, 74};
    path_rounded(cr, belt, 37);
    paint_solid(cr, TANK_TREAD, 6, 0);
    cairo_save(cr);
    cairo_set_dash(cr, (double[]){7, 14}, 2, 0);
    path_rounded(cr, rect_inset(belt, 2), 35);
    paint_stroke(cr, TANK_TREAD_LINK, 1, 8);
    cairo_restore(cr);
    for (int wheel = 0; wheel < 5; wheel++) {
        double x = -134 + wheel * 55;
        path_circle(cr, x, 96, 23);
        paint_solid(cr, IRON_PLATE, 3, 6);
        path_circle(cr, x, 96, 9);
        paint_solid(cr, COLOUR_YELLOW, 2.5, 3);
    }
}

static void paint_gun(cairo_t *cr) {
    paint_push(cr, 20, -20, 1, -0.24);
    path_star(cr, 136, 0, 44, 22, 8);
    paint_solid(cr, FIRE_MUZZLE, 3, 0);
    path_star(cr, 134, 0, 30, 15, 8);
    paint_fill(cr, FIRE_MUZZLE_CORE, 1);
    path_rounded(cr, (struct rect){0, -13, 104, 26}, 3);
    paint_solid(cr, TANK_BARREL, 5, 9);
    path_rounded(cr, (struct rect){92, -19, 28, 38}, 7);
    paint_solid(cr, COLOUR_PLAYER1, 5, 9);
    path_rounded(cr, (struct rect){0, -21, 36, 42}, 9);
    paint_solid(cr, colour_shade(COLOUR_PLAYER1), 5, 9);
    cairo_restore(cr);
}

PLAIN_PAINTER(tanks_hero_sprite) {
    path_ellipse(cr, -22, 134, 172, 14, 0);
    paint_fill(cr, COLOUR_INK, 0.45);
    cairo_save(cr);
    cairo_translate(cr, -142, -36);
    cairo_rotate(cr, -0.16);
    cairo_scale(cr, -0.8, 1);
    tanks_paint_flag(cr, 1, 1);
    cairo_restore(cr);
    cairo_save(cr);
    cairo_translate(cr, -40, -98);
    tanks_paint_commander(cr, 0, MOOD_DETERMINED);
    cairo_restore(cr);
    paint_gun(cr);
    path_svg(cr, "M -118 24 C -122 -40 -96 -50 -40 -50 C 20 -50 46 -38 46 24 Z");
    paint_solid(cr, COLOUR_PLAYER1, 6, 14);
    path_rounded(cr, (struct rect){-86, -58, 92, 15}, 7);
    paint_solid(cr, IRON_PLATE, 4, 5);
    path_star(cr, -42, -11, 26, 11, 5);
    paint_solid(cr, COLOUR_WHITE, 2.5, 0);
    path_svg(cr, "M -104 -10 Q -102 -30 -86 -34");
    paint_stroke(cr, COLOUR_WHITE, 0.7, 6);
    paint_tread_and_wheels(cr);
    path_svg(cr, "M -182 72 L -170 30 Q -166 18 -150 18 L 76 18 Q 90 18 100 28 L 138 72 Z");
    paint_solid(cr, colour_mix(COLOUR_PLAYER1, COLOUR_SHADE, 0.16), 6, 13);
    for (int rivet = 0; rivet < 8; rivet++) {
        path_circle(cr, -150 + rivet * 30, 46, 4);
        paint_solid(cr, TANK_RIVET, 1.5, 1.5);
    }
    paint_glow(cr, 104, 44, 46, TANK_HEADLAMP, 0.8);
    path_ellipse(cr, 98, 44, 10, 12, -0.5);
    paint_solid(cr, TANK_HEADLAMP, 3.5, 0);
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = tanks_hero_sprite(rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT));
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void paint_wall_sample(cairo_t *cr) {
    cairo_scale(cr, 2.6, 2.6);
    struct grid wood = {{0x1, 0x3, 0x3}};
    struct grid iron = {{0x4, 0x4, 0x4}};
    for (int i = 0; i < 9; i++) {
        struct cell cell = {i % 3, i / 3};
        cairo_save(cr);
        cairo_translate(cr, cell.x * TILE - 15, cell.y * TILE - 15);
        if (grid_has(&iron, cell.x, cell.y)) {
            tanks_paint_iron(cr, tanks_wall_joins(&iron, cell.x, cell.y));
        } else if (grid_has(&wood, cell.x, cell.y)) {
            tanks_paint_wood(cr, tanks_wall_joins(&wood, cell.x, cell.y), cell.y % 2 * 3);
        }
        cairo_restore(cr);
    }
}

struct PACKED tip_params {
    int icon;
};

PAINTER(tanks_tip_sprite, struct tip_params) {
    if (params->icon < POWER_KINDS) {
        tanks_paint_powerup(cr, (enum power)params->icon);
    } else if (params->icon == TIP_WALLS) {
        paint_wall_sample(cr);
    } else if (params->icon == TIP_BEACON) {
        cairo_scale(cr, 0.72, 0.72);
        cairo_translate(cr, 0, 12);
        battle_paint_beacon(cr, BEACON_WHOLE);
    } else if (params->icon == TIP_AIM) {
        cairo_rectangle(cr, 10, -3, 40, 6);
        paint_fill(cr, DANGER_RED, 1);
        cairo_translate(cr, -18, 0);
        cairo_scale(cr, 0.58, 0.58);
        battle_paint_enemy(cr, ENEMY_GUNNER, 0);
    } else if (params->icon == TIP_MEDAL || params->icon == TIP_GUN) {
        battle_paint_pickup(cr, params->icon == TIP_GUN ? PICKUP_GUN : PICKUP_MEDAL);
    } else if (params->icon == TIP_FLAG) {
        cairo_scale(cr, 0.92, 0.92);
        tanks_paint_flag(cr, 1, 1);
    } else {
        cairo_scale(cr, 0.72, 0.72);
        tanks_paint_tank(cr, 1);
        cairo_translate(cr, -24, -22);
        tanks_paint_fireball(cr, 0.2);
    }
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct rect box = rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE);
    struct sprite picture = tanks_tip_sprite(box, (struct tip_params){icon});
    sprite_draw(canvas, &picture, (struct vec){0});
}

const struct game_art tanks_menu_art = {
    .draw_backdrop = tanks_draw_desert,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
    .draw_story = battle_draw_story,
};
