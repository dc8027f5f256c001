#include "games/fighter/render/poster.h"

#include "base/language.h"
#include "games/fighter/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

void fighter_paint_sunburst(cairo_t *cr, struct rect box, struct vec hub, uint32_t colour) {
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    paint_source(cr, colour_mix(colour, SUNBURST_EDGE, 0.86), 1);
    cairo_paint(cr);
    paint_glow(cr, hub.x, hub.y, 1000, colour_mix(colour, SUNBURST_HALO, 0.4), 0.9);
    paint_glow(cr, hub.x, hub.y, 520, colour, 1);
    for (int ray = 0; ray < 18; ray++) {
        cairo_move_to(cr, hub.x, hub.y);
        cairo_arc(cr, hub.x, hub.y, 3000, TAU * ray / 18, TAU * (ray + 0.5) / 18);
    }
    paint_fill(cr, SUNBURST_RAY, 0.22);
    cairo_restore(cr);
}

PAINTER(fighter_versus_sprite, struct versus_params) {
    struct rect box = sprite->box;
    fighter_paint_sunburst(cr, box, (struct vec){box.width * 0.2, 340}, params->left);
    static const double zigzag[][2] = {{60, -10},  {0, 250}, {44, 270},
                                       {-44, 450}, {0, 470}, {-60, 730}};
    for (int i = 0; i < COUNT_OF(zigzag); i++) {
        cairo_line_to(cr, box.width / 2 + zigzag[i][0] * fmin(box.width / 900, 1), zigzag[i][1]);
    }
    cairo_line_to(cr, box.width + 20, 730);
    cairo_line_to(cr, box.width + 20, -10);
    cairo_path_t *crack = cairo_copy_path(cr);
    cairo_save(cr);
    cairo_clip(cr);
    fighter_paint_sunburst(cr, box, (struct vec){box.width * 0.8, 340}, params->right);
    cairo_restore(cr);
    cairo_append_path(cr, crack);
    paint_stroke(cr, COLOUR_TEXT, 1, 8);
    cairo_path_destroy(crack);
}

PAINTER(fighter_sunburst_sprite, struct colour_params) {
    struct vec hub = {sprite->box.width * (sprite->box.width < 800 ? 0.5 : 0.25), 300};
    fighter_paint_sunburst(cr, sprite->box, hub, params->colour);
}

// A large actor holds one picture, since an animation of this size would fill the sprite cache.
static void draw_large_actor(const struct canvas *canvas, struct actor actor, int action,
                             struct vec feet, double scale) {
    actor.character = actor.character->showcase;
    canvas_push_offset(canvas, feet, scale);
    fighter_draw_actor(canvas, &actor, action, action == ACTION_WIN ? 10 : 0, (struct vec){0});
    canvas_pop(canvas);
}

void fighter_draw_versus(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                         int age) {
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    struct versus_params colours = {actor_colour(&actors[0]), actor_colour(&actors[1])};
    sprite_draw_opaque(canvas, fighter_versus_sprite(canvas_whole(width), colours));
    double away = width * 0.3 + width / 2 * (1 - ease_out(age / 18.0));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_large_actor(canvas, actors[player], ACTION_IDLE,
                         (struct vec){width / 2 - actors[player].facing * away, tall ? 520 : 720},
                         tall ? 0.85 : fmin(width / 680, 1.65));
    }
    canvas_fill(canvas, (struct rect){0, 530, width, 190}, COLOUR_GROUND, 0.86);
    canvas_fill(canvas, (struct rect){0, 526, width, 4}, COLOUR_YELLOW, 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct character *character = actors[player].character;
        double x = width / 2 - actors[player].facing * (away - 0.05 * width);
        text_draw(canvas, fighter_name(character), (struct vec){x, 568},
                  (struct text_style){.size = tall ? 48 : 64,
                                      .colour = colour_of_player(player),
                                      .max_width = width * 0.4,
                                      .display = true});
        text_draw(canvas, _(character->role), (struct vec){x, 618},
                  (struct text_style){
                      .size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .max_width = width * 0.43});
    }
    text_draw_transformed(
        canvas, _("VS"), (struct vec){width / 2, tall ? 176 : 340},
        (struct text_style){.size = tall ? 110 : 170, .colour = COLOUR_YELLOW, .display = true},
        transform_of(ease_pop((age - 12) / 12.0), 1));
}

void fighter_draw_poster(const struct canvas *canvas, const struct actor *actor, int action,
                         double late) {
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    sprite_draw_opaque(
        canvas,
        fighter_sunburst_sprite(canvas_whole(width), (struct colour_params){actor_colour(actor)}));
    draw_large_actor(canvas, *actor, action,
                     (struct vec){width * (tall ? 0.5 : 0.25) - 300 * late, tall ? 430 : 680},
                     tall ? 0.84 : fmin(width / 860, 1.5));
}
