#include "games/fighter/render/deluxe/pages/posters.h"

#include "base/language.h"
#include "games/fighter/content/story/story_file.h"
#include "games/fighter/render/poster.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    TAIL = 30,
    PLATE_TOP = 536,
};

const struct story *fighter_story_of(const struct character *character) {
    return fighter_story(character->pack ? "guest" : character->id);
}

struct PACKED balloon_params {
    int tail;
};

PAINTER(fighter_balloon_sprite, struct balloon_params) {
    struct rect box = rect_inset(sprite->box, TAIL + 6);
    struct vec root = {rect_centre(box).x + params->tail * (box.width / 2 - 4),
                       params->tail ? rect_centre(box).y : box.y + 4};
    path_rounded(cr, box, 24);
    paint_push(cr, root.x, root.y, 1, params->tail * TAU / 4);
    path_svg(cr, "M -16 0 L 6 -32 18 0 Z");
    cairo_restore(cr);
    paint_solid(cr, COLOUR_TEXT, 4, 5);
}

void fighter_draw_balloon(const struct canvas *canvas, const char *text, struct rect box, int tail,
                          double size) {
    struct sprite balloon =
        fighter_balloon_sprite(rect_inset((struct rect){0, 0, box.width, box.height}, -TAIL - 6),
                               (struct balloon_params){tail});
    sprite_draw(canvas, &balloon, (struct vec){box.x, box.y});
    text_draw_wrapped(canvas, text,
                      (struct rect){box.x + 16, box.y + 4, box.width - 32, box.height - 10},
                      (struct text_style){size, COLOUR_INK, .bare = true});
}

// Draws streaks that race across the canvas, in the direction of the sign of `speed`.
static void draw_streaks(const struct canvas *canvas, struct rect room, uint32_t colour, int age,
                         double speed) {
    for (int streak = 0; streak < 9; streak++) {
        double length = 70 + streak * 53 % 130;
        double gone =
            fmod(age * fabs(speed) * (1 + streak % 3 * 0.3) + streak * 271, room.width + length);
        double x = speed > 0 ? gone - length : room.width - gone;
        double left = fmax(x, 0);
        canvas_fill(canvas,
                    (struct rect){room.x + left, room.y + room.height * (streak + 0.5) / 9,
                                  fmin(x + length, room.width) - left, 3 + streak % 3 * 2},
                    colour_light(colour), 0.5);
    }
}

static void draw_large(const struct canvas *canvas, const struct actor *actor,
                       const char *animation, int age, struct vec feet, double scale) {
    // A very tall fighter is drawn smaller, to keep the face in view.
    scale *= fmin(325.0 / actor->character->stats.height, 1);
    canvas_push_offset(canvas, feet, scale);
    fighter_draw_animation(canvas, actor, animation, age, (struct vec){0});
    canvas_pop(canvas);
}

static void draw_name_plate(const struct canvas *canvas, const struct actor *actor, int player,
                            double x) {
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double room = canvas->width * 0.47;
    text_draw(canvas, fighter_name(actor->character), (struct vec){x, PLATE_TOP + 36},
              (struct text_style){tall ? 44 : 64, colour_of_player(player), .max_width = room,
                                  .display = true});
    text_draw(canvas, _(actor->character->role), (struct vec){x, PLATE_TOP + (tall ? 78 : 90)},
              (struct text_style){TEXT_SMALL + (tall ? 0 : 4), COLOUR_TEXT, .max_width = room});
}

void fighter_draw_face_off(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                           bool taunting, int age) {
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    sprite_draw_opaque(canvas,
                       fighter_versus_sprite(canvas_whole(width),
                                             (struct versus_params){actor_colour(&actors[0]),
                                                                    actor_colour(&actors[1])}));
    double late = 1 - ease_out((double)age / FACE_OFF_SLAM_AGE);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct actor *actor = &actors[player];
        draw_streaks(canvas, (struct rect){player * width * 0.55, 20, width * 0.45, PLATE_TOP - 20},
                     actor_colour(actor), age, 22 * actor->facing);
        double away = width * ((tall ? 0.3 : 0.28) + late / 2) - fmin(age, 120) * (tall ? 0 : 0.15);
        draw_large(canvas, actor, age < FACE_OFF_SLAM_AGE ? "idle" : "closeup", 0,
                   (struct vec){width / 2 - actor->facing * away, tall ? 600 : 790},
                   tall ? 1.05 : fmin(width / 560, 2));
    }
    canvas_fill(canvas, (struct rect){0, PLATE_TOP, width, CANVAS_HEIGHT - PLATE_TOP},
                COLOUR_GROUND, 1);
    canvas_fill(canvas, (struct rect){0, PLATE_TOP - 4, width, 4}, COLOUR_YELLOW, 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_name_plate(canvas, &actors[player], player,
                        width / 2 - actors[player].facing * width * 0.235);
    }
    text_draw_transformed(canvas, _("VS"), (struct vec){width / 2, tall ? 190 : 400},
                          (struct text_style){tall ? 96 : 160, COLOUR_YELLOW,
                                              .max_width = width * (tall ? 0.4 : 0.18),
                                              .display = true},
                          transform_of(ease_pop((age - FACE_OFF_SLAM_AGE + 4) / 10.0), 1));
    const char *taunt = fighter_story_of(actors[1].character)->taunt;
    if (taunting && taunt && age > FACE_OFF_SLAM_AGE + 8) {
        double room = tall ? 330 : 400;
        fighter_draw_balloon(canvas, _(taunt),
                             (struct rect){(width - room) / 2 - (tall ? 10 : 0), 40, room, 84}, 1,
                             tall ? TEXT_SMALL + 2 : TEXT_BODY);
    }
}

void fighter_draw_winner(const struct canvas *canvas, const struct actor *actor,
                         const char *animation, bool aside, int age) {
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    sprite_draw_opaque(
        canvas,
        fighter_sunburst_sprite(canvas_whole(width), (struct colour_params){actor_colour(actor)}));
    double x = width * (tall ? 0.5 : aside ? 0.15 : 0.24) - 400 * (1 - ease_out(age / 18.0));
    draw_large(canvas, actor, animation, age, (struct vec){x, tall ? 420 : 700},
               tall ? 0.8 : fmin(width / 760, 1.45));
}
