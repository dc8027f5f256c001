#include "games/fighter/render/deluxe/bout/super.h"

#include "base/language.h"
#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    SKY_BANDS = 12,
    STREAK_COUNT = 14,
    OPENING_TICKS = 5,
};

PAINTER(fighter_streak_sprite, struct colour_params) {
    struct rect box = sprite->box;
    cairo_move_to(cr, box.x, 0);
    cairo_line_to(cr, 0, box.y);
    cairo_line_to(cr, box.x + box.width, 0);
    cairo_line_to(cr, 0, box.y + box.height);
    paint_fill(cr, params->colour, 1);
}

// Returns a dark form of a colour. Its weak channels fall furthest, so that orange turns red and
// not brown.
static uint32_t deepened(uint32_t colour, double brightness) {
    uint32_t deep = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double level = (colour >> shift & 0xff) / 255.0;
        deep |= (uint32_t)(255 * brightness * level * level * level) << shift;
    }
    return colour_mix(deep, COLOUR_SHADE, 0.3);
}

// Draws speed lines that race across `area`, to the right if `way` is positive.
static void draw_streaks(const struct canvas *canvas, struct rect area, uint32_t colour, int way,
                         int age) {
    for (int i = 0; i < STREAK_COUNT; i++) {
        double length = i % 3 ? 320 : 560;
        double lap = area.width + length;
        double along = fmod(i * 379 + age * (46 + i % 4 * 13), lap) - length / 2;
        struct sprite streak =
            fighter_streak_sprite(rect_around((struct vec){0}, length, i % 3 ? 6 : 12),
                                  (struct colour_params){i % 4 ? colour : colour_light(colour)});
        sprite_draw(canvas, &streak,
                    (struct vec){area.x + (way > 0 ? along : area.width - along),
                                 area.y + area.height * (i + 0.5) / STREAK_COUNT});
    }
}

void fighter_draw_super_backdrop(const struct scene *scene, const struct canvas *field,
                                 struct rect seen) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    uint32_t colour = fighter_deluxe_colour(scene, view->darkener);
    uint32_t deep = deepened(colour, 0.62);
    double horizon = FLOOR - 40;
    double step = (horizon - seen.y) / SKY_BANDS;
    for (int band = 0; band < SKY_BANDS; band++) {
        double low = (double)band / (SKY_BANDS - 1);
        canvas_fill(field, (struct rect){seen.x, seen.y + band * step, seen.width, step},
                    colour_mix(COLOUR_INK, deep, low * low), view->darkness);
    }
    canvas_fill(field, (struct rect){seen.x, horizon, seen.width, seen.y + seen.height - horizon},
                COLOUR_GROUND, view->darkness);
    canvas_fill(field, (struct rect){seen.x, horizon, seen.width, 4}, colour, view->darkness);
    if (view->darkness >= 1 && state->freeze == 0) {
        draw_streaks(field, (struct rect){seen.x, seen.y, seen.width, horizon - seen.y},
                     colour_mix(colour, deep, 0.4), -state->bodies[view->darkener].facing,
                     scene->effects->calm ? scene->age / 4 : scene->age);
    }
}

// The sprite's content is the character, which its text and `roster` identify.
struct PACKED close_up_params {
    int roster, palette;
};

// The box stands on the origin, and the head is a little below its middle.
PAINTER(fighter_close_up_sprite, struct close_up_params) {
    const struct character *character = sprite->content;
    const struct fighter_figure *figure = character->figure;
    struct actor actor = {.character = character};
    struct playback playback = fighter_playback(&actor, "closeup", 0);
    struct figure_picture picture = fighter_playback_picture(figure, &playback, 0);
    struct vec head = fighter_solve_skeleton(&figure->bones, &picture.pose).head;
    double zoom = sprite->box.height / 150;
    cairo_translate(cr, 0, -60 * zoom);
    cairo_scale(cr, zoom / figure->scale, zoom / figure->scale);
    cairo_translate(cr, -head.x * figure->scale, -head.y * figure->scale);
    fighter_paint_figure(cr, figure, &picture, params->palette);
}

static void draw_face(const struct canvas *canvas, const struct actor *actor, struct vec foot,
                      double band_height) {
    const struct character *character = actor->character;
    if (character->pack) {
        double side = band_height - 24;
        fighter_draw_portrait(canvas, actor, FACE_SHOUT,
                              (struct rect){foot.x - side / 2, foot.y - side - 12, side, side});
        return;
    }
    double height = band_height * 1.9;
    struct sprite sprite =
        fighter_close_up_sprite((struct rect){-height * 1.1, -height, height * 2.2, height},
                                (struct close_up_params){character->roster, actor->palette});
    sprite.text = character->id;
    sprite.content = character;
    sprite_draw_altered(canvas, &sprite, foot, actor->facing < 0, 0);
}

static const char *super_title(const struct move_list *list) {
    for (int i = 0; i < list->move_count; i++) {
        if (list->moves[i].kind == MOVE_SUPER) {
            return _(list->moves[i].title);
        }
    }
    return "";
}

static void draw_banner(const struct scene *scene, const struct canvas *canvas, int player,
                        int age) {
    struct actor actor = fighter_deluxe_actor(scene, player);
    uint32_t colour = actor_colour(&actor);
    bool upright = canvas_shape(canvas->width) == SHAPE_TALL;
    double width = canvas->width;
    double height = upright ? 100 : 176;
    double bottom = upright ? 310 : 318;
    double open = ease_out((double)MIN(age + 1, SUPER_FREEZE_TICKS - age) / OPENING_TICKS);
    struct rect band = {0, bottom - height * open, width, height * open};
    canvas_fill(canvas, (struct rect){0, band.y - 9, width, band.height + 18}, COLOUR_INK, 1);
    canvas_fill(canvas, (struct rect){0, band.y - 5, width, band.height + 10}, COLOUR_TEXT, 1);
    canvas_fill(canvas, band, deepened(colour, 0.95), 1);
    draw_streaks(canvas, band, colour, -actor.facing, age);

    // The face and the name rush in from opposite sides, drift, and rush on.
    double away = 1 - ease_out((age + 1) / 8.0) - ease_in_out((age - SUPER_FREEZE_TICKS + 6) / 6.0);
    double slide = actor.facing * (width * (age * 0.0006 - away * (away > 0 ? 0.5 : 1.1)));
    double face_x = width / 2 - actor.facing * width * 0.26 + slide;
    draw_face(canvas, &actor, (struct vec){face_x, bottom}, height);
    struct vec name = {width / 2 + actor.facing * width * 0.2 - slide, bottom - height / 2};
    text_draw(canvas, super_title(deluxe_move_list(scene->state, scene->content, player)),
              upright ? (struct vec){width / 2 - slide, bottom + 8} : name,
              (struct text_style){.size = upright ? 44 : 92,
                                  .colour = COLOUR_YELLOW,
                                  .max_width = width * (upright ? 0.84 : 0.48),
                                  .display = true});
}

void fighter_draw_close_up(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->freeze > 0) {
        draw_banner(scene, canvas, state->freezer, SUPER_FREEZE_TICKS - state->freeze);
    }
}

void fighter_prefetch_super(const struct scene *scene, const struct canvas *field, int player) {
    struct canvas soon = canvas_prefetch_soon(field);
    struct actor actor = fighter_deluxe_actor(scene, player);
    const struct move_list *list = deluxe_move_list(scene->state, scene->content, player);
    for (const struct deluxe_move *move = list->moves; move < list->moves + list->move_count;
         move++) {
        if (move->kind == MOVE_SUPER && move->button != PRESS_NONE) {
            struct playback playback = fighter_move_playback(&actor, move, 0);
            fighter_draw_playback(&soon, &actor, &playback, (struct vec){0});
        }
    }
    fighter_prefetch_blast(&soon, fighter_blast(BLAST_RAYS, fighter_deluxe_colour(scene, player)));
}

void fighter_prefetch_close_up(const struct scene *scene, const struct canvas *canvas, int player) {
    struct canvas soon = canvas_prefetch_soon(canvas);
    draw_banner(scene, &soon, player, 0);
}
