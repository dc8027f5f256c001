#include "games/fighter/render/menu_art.h"

#include "games/fighter/content/library.h"
#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/deluxe/pages/opening.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/render/poster.h"
#include "games/fighter/render/stage/stage.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

// Returns the figure of a shipped fighter, by its place in a rule set's roster.
static const struct fighter_figure *shipped_figure(const char *rule_set, int index) {
    const struct roster *roster = fighter_shipped_roster(rule_set);
    return roster->characters[index % roster->shipped].figure;
}

PLAIN_PAINTER(fighter_backdrop_sprite) {
    struct rect seen = rect_inset(sprite->box, -2);
    seen.x += (FIELD_WIDTH - sprite->box.width) / 2;
    cairo_translate(cr, (sprite->box.width - FIELD_WIDTH) / 2, 0);
    fighter_paint_stage(cr, STAGE_MARKET, seen);
    paint_source(cr, COLOUR_GROUND, 0.42);
    cairo_paint(cr);
}

static void paint_picture(cairo_t *cr, const struct fighter_figure *figure,
                          const struct figure_picture *picture, struct vec feet, double scale) {
    paint_push(cr, feet.x, feet.y, scale, 0);
    cairo_push_group(cr);
    fighter_paint_figure(cr, figure, picture, 0);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_restore(cr);
}

// Paints the picture in which an attack lands, or the first picture of any other action.
static void paint_fighter(cairo_t *cr, int who, int action, struct vec feet, double scale) {
    const struct fighter_figure *figure = shipped_figure("arcade", who);
    const struct animation *animation = &figure->animations[action];
    paint_picture(cr, figure, &animation->pictures[animation->strike], feet, scale);
}

// Paints the picture in which a deluxe clip's blow lands, or else its middle one.
static void paint_clip(cairo_t *cr, int who, const char *name, struct vec feet, double scale) {
    const struct fighter_figure *figure = shipped_figure("deluxe", who);
    const struct clip *clip = fighter_find_clip(figure, name);
    if (clip) {
        int number = clip->pictures[clip->group_count > 1 ? clip->starts[1] : clip->count / 2];
        paint_picture(cr, figure, &g_array_index(figure->pictures, struct figure_picture, number),
                      feet, scale);
    }
}

PLAIN_PAINTER(fighter_hero_sprite) {
    struct rect badge = rect_around((struct vec){0, 16}, 256, 256);
    path_rounded(cr, badge, 128);
    paint_stroke(cr, COLOUR_INK, 1, 11);
    cairo_save(cr);
    path_rounded(cr, badge, 128);
    cairo_clip(cr);
    fighter_paint_sunburst(cr, badge, rect_centre(badge), MENU_ART_BADGE);
    cairo_restore(cr);
    // Two fighters stand back to back, and break out of the top of the badge.
    cairo_save(cr);
    path_rounded(cr, badge, 128);
    cairo_rectangle(cr, -HERO_WIDTH / 2.0, -HERO_HEIGHT / 2.0, HERO_WIDTH, 200);
    cairo_clip(cr);
    paint_fighter(cr, 1, ACTION_IDLE, (struct vec){-48, 212}, -1);
    paint_fighter(cr, 0, ACTION_IDLE, (struct vec){30, 208}, 1);
    cairo_restore(cr);
    cairo_arc(cr, 0, 16, 128, TAU * 0.06, TAU * 0.44);
    paint_stroke(cr, COLOUR_INK, 1, 7);
}

struct PACKED tip_params {
    enum tip_icon icon;
};

PAINTER(fighter_tip_sprite, struct tip_params) {
    static const struct {
        int who, action;
        double x, y, scale;
        const char *clip; // A deluxe icon has this in place of the action.
    } icons[] = {
        [TIP_BLOCK] = {2, ACTION_BLOCK, 0, 92, 0.4, NULL},
        [TIP_SWEEP] = {1, ACTION_LOW_HEAVY, -22, 34, 0.28, NULL},
        [TIP_SPECIAL] = {0, ACTION_SPECIAL, -36, 58, 0.32, NULL},
        [TIP_THROW] = {2, ACTION_THROW, -24, 76, 0.35, NULL},
        [TIP_UPPERCUT] = {0, ACTION_UPPERCUT, -18, 76, 0.32, NULL},
        [TIP_COMBO] = {3, ACTION_LIGHT, -28, 56, 0.3, NULL},
        [TIP_PUNCH] = {0, ACTION_ATTACK, -36, 52, 0.3, NULL},
        [TIP_JUMP] = {1, ACTION_JUMP, 0, 48, 0.28, NULL},
        [TIP_CLOCK] = {3, ACTION_LOSE, -8, 42, 0.36, NULL},
        [TIP_RISING] = {0, 0, -12, 72, 0.23, "rising_wok"},
        [TIP_SUPER] = {0, 0, -14, 46, 0.26, "banquet"},
        [TIP_ROLL] = {1, 0, 0, 44, 0.36, "roll"},
        [TIP_GRAB] = {2, 0, -24, 54, 0.28, "crane"},
    };
    enum tip_icon icon = params->icon;
    path_rounded(cr, rect_inset(sprite->box, 3), 16);
    cairo_save(cr);
    cairo_clip_preserve(cr);
    paint_gradient(cr, MENU_ART_ICON_TOP, MENU_ART_ICON_BOTTOM);
    struct vec feet = {icons[icon].x, icons[icon].y};
    if (icons[icon].clip) {
        paint_clip(cr, icons[icon].who, icons[icon].clip, feet, icons[icon].scale);
    } else {
        paint_fighter(cr, icons[icon].who, icons[icon].action, feet, icons[icon].scale);
    }
    if (icon == TIP_SPECIAL) {
        cairo_translate(cr, 34, 6);
        cairo_scale(cr, 0.34, 0.4);
        fighter_paint_part(cr, shipped_figure("arcade", 0), "shot", 0);
    }
    cairo_restore(cr);
    path_rounded(cr, rect_inset(sprite->box, 3), 16);
    paint_stroke(cr, COLOUR_INK, 1, 4);
}

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, fighter_backdrop_sprite(canvas_whole(canvas->width)));
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = fighter_hero_sprite(rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT));
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct sprite picture =
        fighter_tip_sprite(rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE),
                           (struct tip_params){(enum tip_icon)icon});
    sprite_draw(canvas, &picture, (struct vec){0});
}

const struct game_art fighter_menu_art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
    .draw_story = fighter_draw_opening,
};
