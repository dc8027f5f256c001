#include "games/snake/render/deluxe/story.h"

#include <glib.h>

#include "base/language.h"
#include "engine/show/ending.h"
#include "games/snake/render/art/garden.h"
#include "games/snake/render/art/hero.h"
#include "games/snake/render/deluxe/art/animals.h"
#include "games/snake/render/deluxe/art/beetle.h"
#include "games/snake/render/deluxe/art/ornaments.h"
#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/deluxe/art/props.h"
#include "games/snake/rules/deluxe/state.h"
#include "gfx/ui/ease.h"

enum {
    GROUND_LINE = 480,
    THEFT_AGE = STORY_TICKS / 3,
    CHASE_AGE = 2 * STORY_TICKS / 3,
    CAPTION_TICKS = ENDING_STORY_TICKS / 4,
};

static const char *const story_captions[] = {
    N_("The midnight feast was almost ready."),
    N_("Then the mongoose took the whole harvest!"),
    N_("Four gardens lie between you and your supper."),
    NULL,
};

static const char *const ending_captions[] = {
    N_("At dawn, the harvest came home."),
    N_("The beetles were let go, and stayed for breakfast."),
    N_("Someone had never been asked to a feast before."),
    N_("There was plenty for everyone."),
    NULL,
};

PAINTER(snake_large_hero_sprite, struct colour_params) {
    snake_paint_hero(cr, params->colour);
}

// The actors stand on y = 0, on a stage that is about 900 wide and is shrunk to fit.
static void enter_stage(const struct canvas *canvas) {
    canvas_push_offset(canvas, (struct vec){canvas->width / 2, GROUND_LINE},
                       fmin(1, canvas->width / 900));
}

static void draw_hero(const struct canvas *canvas, int player, struct vec foot, double scale) {
    sprite_draw_resized(canvas,
                        snake_large_hero_sprite((struct rect){-198, -150, 298, 296},
                                                (struct colour_params){colour_of_player(player)}),
                        (struct vec){foot.x, foot.y - 136 * scale}, scale);
}

// The fruit is heaped four high. `age` drops it into place, one piece after another.
static void draw_harvest(const struct canvas *canvas, struct vec foot, int age) {
    for (int row = 0, piece = 0; row < 4; row++) {
        for (int i = 0; i < 4 - row; i++, piece++) {
            double fall = 1 - clamp((age - 14 * piece) / 26.0, 0, 1);
            struct vec at = {foot.x + (i - (3 - row) / 2.0) * 56,
                             foot.y - 28 - row * 46 - 1000 * fall * fall};
            sprite_draw_resized(canvas, snake_glowing_fruit((piece + row) % FRUIT_KINDS_IN_TURN),
                                at, 2.2);
        }
    }
}

static double hop(int age, int period, double height) {
    return -height * fabs(ease_wave(age, 2 * period));
}

static void draw_parade(const struct canvas *canvas, int age, double pace) {
    for (int i = 0; i < 9; i++) {
        struct vec at = {age * pace - 720 - 84 * i, 6 + hop(age + 5 * i, 14, 5)};
        sprite_draw_resized(canvas,
                            snake_beetle(BEETLE_PATROL + i % (BEETLE_KINDS - 1),
                                         BEETLE_POSE_WALKING, CONTROL_RIGHT, age / 6 % 2),
                            at, 2.2);
    }
}

PLAIN_PAINTER(snake_knoll_sprite) {
    path_ellipse(cr, 0, 0, 470, 46, 0);
    paint_gradient(cr, DAWN_KNOLL, DAWN_NEAR_HILL);
    path_svg(cr, "M -110 -24 L 150 -24 190 22 -150 22 Z");
    paint_solid(cr, DAWN_CLOTH, 3, 0);
    path_svg(cr, "M -58 -22 L -80 20 M -6 -22 L -14 20 M 46 -22 L 54 20 M 98 -22 L 120 20 M -126 "
                 "-2 L 166 -2");
    paint_stroke(cr, COLOUR_TEXT, 0.8, 7);
}

static void draw_knoll(const struct canvas *canvas) {
    sprite_draw_resized(canvas, snake_knoll_sprite((struct rect){-476, -52, 952, 104}),
                        (struct vec){0, -6}, 1);
}

void snake_draw_story(const struct canvas *canvas, int age) {
    snake_draw_garden(canvas);
    snake_draw_fireflies(canvas, age);
    enter_stage(canvas);
    draw_knoll(canvas);
    double fall = 1 - clamp((age - THEFT_AGE + 24) / 24.0, 0, 1);
    double fled = fmax(0, age - CHASE_AGE + 50);
    double chased = fmax(0, age - CHASE_AGE - 60);
    double lifted = ease_out((age - THEFT_AGE - 30) / 16.0);
    struct vec thief = {250 + 9 * fled, -1100 * fall * fall + hop((int)fled, 14, 40)};
    bool is_still = fall == 0 && lifted == 0;
    sprite_draw_resized(canvas,
                        snake_mongoose(is_still ? MONGOOSE_POSE_SLY : MONGOOSE_POSE_LEAPING, false),
                        thief, 2.6);
    draw_harvest(canvas,
                 vec_lerp((struct vec){20, 0}, vec_add(thief, (struct vec){0, -230}), lifted),
                 age + 90);
    bool is_startled = age > THEFT_AGE && age < THEFT_AGE + 24;
    draw_hero(canvas, 0,
              (struct vec){-200 + 0.12 * chased * chased,
                           is_startled ? hop(age - THEFT_AGE, 24, 60) : hop(age, 30, 6)},
              0.95);
    if (age > THEFT_AGE && chased == 0) {
        sprite_draw_resized(canvas, snake_prop(PROP_ALERT, COLOUR_YELLOW),
                            (struct vec){-220, -330 + hop(age, 12, 12)}, 4);
    }
    draw_parade(canvas, age - THEFT_AGE, 6);
    canvas_pop(canvas);
    caption_draw(canvas, story_captions, age, STORY_TICKS);
}

PLAIN_PAINTER(snake_dawn_sprite) {
    double width = sprite->box.width;
    cairo_rectangle(cr, -2, -2, width + 4, 440);
    paint_gradient(cr, DAWN_SKY, DAWN_HORIZON);
    path_star(cr, width / 2, 370, 1100, 90, 18);
    paint_fill(cr, DAWN_SUN, 0.16);
    paint_glow(cr, width / 2, 370, 340, DAWN_SUN, 0.9);
    path_circle(cr, width / 2, 370, 110);
    paint_fill(cr, DAWN_SUN, 1);
    for (int x = -40; x < width + 200; x += 260) {
        path_ellipse(cr, x, 450, 190, 70 + x % 3 * 14, 0);
    }
    paint_fill(cr, DAWN_FAR_HILL, 1);
    cairo_rectangle(cr, -2, 430, width + 4, CANVAS_HEIGHT);
    paint_gradient(cr, DAWN_NEAR_HILL, colour_shade(colour_shade(DAWN_NEAR_HILL)));
    static const enum look crops[] = {LOOK_CABBAGES, LOOK_PEPPERS, LOOK_PUMPKINS, LOOK_ROSES,
                                      LOOK_LOTUS};
    for (int i = 0; i * 84 < width + 84; i++) {
        snake_paint_ornament(cr, crops[i % COUNT_OF(crops)], (struct vec){i * 84, 690 - i % 2 * 14},
                             92, i);
    }
}

void snake_draw_ending(const struct scene *scene, const struct canvas *canvas) {
    const struct maze_state *state = scene->state;
    int age = scene->closing;
    sprite_draw_opaque(canvas, snake_dawn_sprite(canvas_whole(canvas->width)));
    enter_stage(canvas);
    draw_knoll(canvas);
    if (state->snakes[1].status != STATUS_ABSENT) {
        draw_hero(canvas, 1, (struct vec){-300, -40 + hop(age + 15, 30, 8)}, 0.9);
    }
    draw_hero(canvas, 0, (struct vec){-190, hop(age, 30, 8)}, 0.95);
    draw_harvest(canvas, (struct vec){20, 0}, age);
    bool is_welcome = age >= 3 * CAPTION_TICKS;
    struct vec guest = {lerp(1000, 250, ease_out((age - 2 * CAPTION_TICKS + 30) / 130.0)),
                        is_welcome ? hop(age, 22, 26) : 0};
    sprite_draw_resized(
        canvas, snake_mongoose(is_welcome ? MONGOOSE_POSE_HAPPY : MONGOOSE_POSE_DAZED, false),
        guest, 2.6);
    if (is_welcome) {
        struct vec paws = vec_add(guest, (struct vec){0, -62});
        double thrown = clamp((age - 3 * CAPTION_TICKS) / 30.0, 0, 1);
        struct vec at = vec_lerp((struct vec){20, -170}, paws, thrown);
        at.y -= 130 * sin(thrown * TAU / 2);
        sprite_draw_resized(canvas, snake_glowing_fruit(FRUIT_APPLE), at, 2.2);
    }
    draw_parade(canvas, MIN(age - CAPTION_TICKS + 60, 352), 3);
    canvas_pop(canvas);
    ending_draw(scene, canvas, ending_captions);
}
