#include "games/fighter/render/deluxe/pages/city_map.h"

#include "base/language.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/deluxe/pages/palette.h"
#include "games/fighter/render/deluxe/pages/props.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/rules/deluxe/state.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    PLACE_CANAL = DELUXE_STAGE_COUNT,
    PLACE_COUNT,
    // The journey starts at home, and stops at the canal before the double's bout.
    STOP_COUNT = DELUXE_BOUT_COUNT + 2,
};

// The land and the places are in hundredths of the canvas.
static const char coast[] = "M -5 16 Q 14 20 26 13 Q 50 8 70 14 Q 88 8 105 12 L 105 105 62 105 "
                            "Q 58 88 44 88 Q 30 92 26 80 Q 10 82 8 66 Q 2 60 -5 62 Z";
static const char river[] = "M 105 56 Q 90 58 84 72 Q 76 84 56 94";

static struct vec place_of(int place, double width) {
    static const struct vec across[PLACE_COUNT] = {{49, 72}, {20, 70}, {17, 38},
                                                   {82, 42}, {50, 44}, {80, 75}};
    static const struct vec upright[PLACE_COUNT] = {{66, 68}, {25, 75}, {23, 54},
                                                    {76, 48}, {42, 35}, {74, 85}};
    struct vec at = (canvas_shape(width) == SHAPE_TALL ? upright : across)[place];
    return (struct vec){at.x * width / 100, at.y * CANVAS_HEIGHT / 100};
}

static void path_on_map(cairo_t *cr, const char *path, double width) {
    cairo_save(cr);
    cairo_scale(cr, width / 100, CANVAS_HEIGHT / 100.0);
    path_svg(cr, path);
    cairo_restore(cr);
}

static void paint_blocks(cairo_t *cr, struct rng *rng) {
    cairo_rotate(cr, -0.2);
    for (int block = 0; block < 26 * 22; block++) {
        int row = block / 26;
        struct rect lot = {block % 26 * 62 - 200, row * 46, 54, 38};
        path_rounded(cr, lot, 5);
        paint_fill(cr, colour_mix(MAP_BLOCK, MAP_LAND, rng_between(rng, 0, 1)), 1);
        for (int light = rng_below(rng, 4); light > 0; light--) {
            cairo_rectangle(cr, lot.x + 11 * light, lot.y + rng_between(rng, 6, 28), 4, 4);
        }
        paint_fill(cr, MAP_WINDOW, 0.5);
    }
}

PLAIN_PAINTER(fighter_city_map_sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(1, 'm');
    cairo_rectangle(cr, -2, -2, width + 4, CANVAS_HEIGHT + 4);
    paint_gradient(cr, MAP_SEA_TOP, MAP_SEA_BOTTOM);
    for (int wave = 0; wave < width / 8; wave++) {
        double x = rng_between(&rng, 0, width);
        paint_push(cr, x, rng_between(&rng, 0, CANVAS_HEIGHT), 1, 0);
        path_svg(cr, "M -14 0 Q -7 7 0 0 Q 7 7 14 0");
        paint_stroke(cr, MAP_WAVE, 0.4, 2);
        cairo_restore(cr);
    }
    path_on_map(cr, coast, width);
    paint_stroke(cr, MAP_SHORE, 1, 16);
    cairo_save(cr);
    path_on_map(cr, coast, width);
    cairo_clip_preserve(cr);
    paint_fill(cr, MAP_STREET, 1);
    paint_blocks(cr, &rng);
    cairo_restore(cr);
    path_on_map(cr, river, width);
    paint_stroke(cr, MAP_SEA_BOTTOM, 1, 30);
}

// Returns the place of a stop, which counts from 0 at home.
static int place_of_stop(const struct scene *scene, int stop) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    if (stop == DOUBLE_BOUT + 1) {
        return PLACE_CANAL;
    }
    int bout = stop - (stop > DOUBLE_BOUT ? 2 : 1);
    return content->fighters[stop == 0 ? state->fighters[0] : state->ladder[bout]]->stage;
}

static int stop_of_bout(int bout) {
    return bout + (bout >= DOUBLE_BOUT ? 2 : 1);
}

static void draw_trail(const struct canvas *canvas, struct vec from, struct vec to, double share) {
    int dots = (int)(vec_length(vec_sub(to, from)) / 20);
    for (int dot = 1; dot < dots * share; dot++) {
        fighter_draw_lamp(canvas, vec_lerp(from, to, (double)dot / dots), 34, COLOUR_YELLOW);
    }
}

PLAIN_PAINTER(fighter_beaten_sprite) {
    double reach = sprite->box.width / 2 - 8;
    for (int pass = 0; pass < 2; pass++) {
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, -reach, side * reach);
            cairo_line_to(cr, reach, -side * reach);
        }
        paint_stroke(cr, pass ? MAP_BEATEN : COLOUR_INK, 1, pass ? 6 : 11);
    }
}

static void draw_token(const struct canvas *canvas, struct actor actor, enum face face,
                       struct rect box, uint32_t edge) {
    widget_panel(canvas, rect_inset(box, -4), edge);
    fighter_draw_portrait(canvas, &actor, face, box);
}

static void draw_rival(const struct scene *scene, const struct canvas *canvas, int bout,
                       double size) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    int who = state->ladder[bout];
    struct vec at = place_of(place_of_stop(scene, stop_of_bout(bout)), canvas->width);
    at = vec_add(at, (struct vec){size * 0.6, size * 0.3});
    struct rect box = rect_around(at, size, size);
    if (bout == BOSS_BOUT && state->bout < bout) {
        widget_panel(canvas, rect_inset(box, -4), COLOUR_PLAYER2);
        text_draw(canvas, "?", at,
                  (struct text_style){size * 0.8, COLOUR_PLAYER2, .display = true});
        return;
    }
    draw_token(canvas,
               (struct actor){content->characters[who], who == state->fighters[0], .facing = -1},
               bout < state->bout ? FACE_OUT : FACE_CALM, box,
               bout == state->bout ? COLOUR_YELLOW : COLOUR_EDGE);
    if (bout < state->bout) {
        draw_at(canvas, fighter_beaten_sprite(rect_around((struct vec){0}, size * 0.6, size * 0.6)),
                at.x + size * 0.35, at.y + size * 0.35);
    }
}

void fighter_draw_city_map(const struct scene *scene, const struct canvas *canvas, int age) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    double size = tall ? 52 : 80;
    double share = ease_in_out((age - 10.0) / (JOURNEY_TICKS - 10));
    sprite_draw_opaque(canvas, fighter_city_map_sprite(canvas_whole(width)));
    struct vec token = {0};
    int last = MIN(stop_of_bout(state->bout), STOP_COUNT - 1);
    for (int stop = 1; stop <= last; stop++) {
        struct vec from = place_of(place_of_stop(scene, stop - 1), width);
        struct vec to = place_of(place_of_stop(scene, stop), width);
        draw_trail(canvas, from, to, stop == last ? share : 1);
        token = vec_lerp(from, to, share);
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        fighter_draw_story_prop(canvas,
                                place == PLACE_CANAL ? fighter_canal_stage.name
                                                     : fighter_layered_stages[place]->name,
                                place_of(place, width), tall ? 0.72 : 1.2);
    }
    for (int bout = DELUXE_BOUT_COUNT - 1; bout >= 0; bout--) {
        if (bout != state->bout && (bout != DOUBLE_BOUT || state->bout > bout)) {
            draw_rival(scene, canvas, bout, size);
        }
    }
    draw_rival(scene, canvas, state->bout, size);
    token =
        vec_add(token, (struct vec){-size * 0.6, size * 0.3 - 24 * fabs(ease_wave(share, 0.5))});
    draw_token(canvas, (struct actor){content->characters[state->fighters[0]], .facing = 1},
               share < 1 ? FACE_CALM : FACE_SHOUT, rect_around(token, size, size), COLOUR_PLAYER1);
    g_autofree char *title = state->bout == BOSS_BOUT
                                 ? g_strdup(_("FINAL BOUT"))
                                 : g_strdup_printf(_("BOUT %d"), state->bout + 1);
    g_autofree char *line = g_strconcat(title, " · ", _(fighter_scene_stage(scene)->title), NULL);
    double room = canvas_safe_area(width).width;
    text_draw_transformed(
        canvas, tall ? title : line, (struct vec){width / 2, 58},
        (struct text_style){54, COLOUR_YELLOW, .max_width = room, .display = true},
        transform_of(ease_pop(age / 12.0), 1));
    if (tall) {
        text_draw(canvas, _(fighter_scene_stage(scene)->title), (struct vec){width / 2, 104},
                  (struct text_style){TEXT_BODY, COLOUR_TEXT, .max_width = room});
    }
}
