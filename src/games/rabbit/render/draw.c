// Rabbit's screen: the scenery, the boards and the HUD.
#include <glib.h>

#include "engine/hud.h"
#include "games/rabbit/render/render.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

// A lost life is a dark silhouette.
static void paint_life(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, 0.46, 0.46);
    rabbit_paint_head(cr, sprite->variant % MAX_PLAYERS, MOOD_CALM);
    if (sprite->variant >= MAX_PLAYERS) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        paint_source(cr, COLOUR_EDGE, 1);
        cairo_paint(cr);
    }
}

// The variant is how many of its beads are lit, on the way to the next multiplier.
static void paint_lantern(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 52, 76, PAPER_GOLD, 0.7);
    cairo_save(cr);
    cairo_rectangle(cr, -60, 0, 120, 98);
    cairo_clip(cr);
    rabbit_paint_lantern(cr, false);
    cairo_restore(cr);
    for (int bead = 0; bead < DARING_PER_STEP - 1; bead++) {
        double angle = (bead - (DARING_PER_STEP - 2) / 2.0) * 0.36;
        path_circle(cr, 60 * sin(angle), 48 + 58 * cos(angle), 7.5);
        paint_solid(cr, bead < sprite->variant ? PAPER_JADE : COLOUR_PANEL, 2.4, 2.5);
    }
}

static void draw_standing(const struct scene *scene, const struct canvas *canvas,
                          const struct corner *corner, int player) {
    const struct rabbit *rabbit = &((const struct rabbit_state *)scene->state)->rabbits[player];
    const struct rabbit_rules *rules = scene->content;
    const struct rabbit_view *view = scene->view;
    double room = corner->score.width * (corner->scale < 1 ? 0.56 : 1);
    double pitch = fmin(46, room / rules->lives);
    for (int life = 0; life < rules->lives; life++) {
        struct sprite sprite = {paint_life,
                                {-21, -39, 46, 55},
                                .variant = player + MAX_PLAYERS * (life >= rabbit->lives)};
        struct vec at = {corner->lives.x + (life - (rules->lives - 1) / 2.0) * pitch,
                         corner->lives.y + 8};
        canvas_push_offset(canvas, at, fmax(corner->scale, 0.8));
        sprite_draw(canvas, &sprite, (struct vec){0});
        canvas_pop(canvas);
    }

    int age = view->figures[player].multiplier_age;
    int multiplier = rabbit_multiplier(rabbit);
    g_autofree char *times = g_strdup_printf("×%d", multiplier);
    struct text_style style = {
        .size = 52, .colour = multiplier > 1 ? COLOUR_YELLOW : COLOUR_TEXT, .display = true};
    struct vec at = corner->lantern;
    at.y += 8 * ease_wave(age, 16) * (1 - ease_out(age / 40.0));
    canvas_push_offset(canvas, at, corner->scale);
    sprite_draw(canvas,
                &(struct sprite){paint_lantern,
                                 {-76, -24, 152, 152},
                                 .variant = rabbit->daring % DARING_PER_STEP,
                                 .set_size = DARING_PER_STEP},
                (struct vec){0});
    text_draw_transformed(canvas, times, (struct vec){-1, 51}, style,
                          transform_of(2 - ease_out(age / 14.0), 1));
    canvas_pop(canvas);
}

static void draw_stage(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    const struct rabbit_state *state = scene->state;
    const struct row *next = rabbit_next_row(state, scene->content);
    int rows = rabbit_stage(scene->content, state->stage)->rows;
    int passed = state->dealer.dealt_in_stage - (next ? state->dealer.dealt - next->number + 1 : 0);
    g_autofree char *digits = g_strdup_printf("%d", state->stage);
    if (rect.y > 90 && rect.height < 90) {
        // Over the lanes, a second panel would hide too much.
        g_autofree char *label = g_strdup_printf(_("STAGE %d"), state->stage);
        text_draw(canvas, label, (struct vec){rect_centre(rect).x, rect.y},
                  (struct text_style){
                      .size = TEXT_SMALL, .colour = COLOUR_TEXT, .max_width = rect.width});
        rect.height = 4;
    } else {
        hud_draw_figure(canvas, rect, _("STAGE"), digits, rabbit_game.colour);
    }
    struct vec below = {rect_centre(rect).x, rect.y + rect.height + 19};
    widget_meter(canvas, rect_around(below, rect.width - 50, 9), (double)passed / rows, PAPER_GOLD);
}

static void draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct rabbit_layout *layout) {
    const struct rabbit_state *state = scene->state;
    const struct rabbit_rules *rules = scene->content;
    bool arcade = rules->top_multiplier > 1;
    if (arcade && layout->boards == 1) {
        struct rect band = layout->valance;
        canvas_fill(canvas, band, 0x6a0424, 0.86);
        canvas_fill(canvas, (struct rect){band.x, band.y + band.height, band.width, 2}, PAPER_GOLD,
                    1);
    }
    for (int player = 0; arcade && player < state->players; player++) {
        draw_standing(scene, canvas, &layout->corners[player], player);
    }
    for (int player = 0; player < scene->players; player++) {
        hud_draw_score(scene, canvas, layout->corners[player].score, player);
    }
    if (scene->players == 1) {
        hud_draw_best(scene, canvas, layout->corners[1].score);
    }
    if (rules->stage_count > 1 && layout->stage.width > 0) {
        draw_stage(scene, canvas, layout->stage);
    }
}

static void draw_call(const struct canvas *canvas, const char *text, struct vec at, double scale,
                      uint32_t colour, int age) {
    canvas_push_offset(canvas, at, scale);
    hud_draw_call(canvas, text, (struct vec){0}, colour, age, STAGE_CALL_TICKS);
    canvas_pop(canvas);
}

static void draw_calls(const struct scene *scene, const struct canvas *canvas, struct rect field,
                       int first, int last) {
    static const char *const hours[HOURS] = {N_("Dawn"),      N_("Morning"), N_("Noon"),
                                             N_("Afternoon"), N_("Sunset"),  N_("Dusk"),
                                             N_("Night"),     N_("Midnight")};
    const struct rabbit_state *state = scene->state;
    const struct rabbit_view *view = scene->view;
    double x = rect_centre(field).x;
    for (int player = first; player <= last; player++) {
        effects_draw_popups(&view->own_effects[player], canvas, field, field.width / RABBIT_WIDTH);
        draw_call(canvas, _("PERFECT!"), (struct vec){x, 385}, 0.5, PAPER_JADE,
                  view->figures[player].perfect_age);
    }
    if (state->rabbits[first].lives + state->rabbits[last].lives > 0) {
        g_autofree char *stage = g_strdup_printf(_("STAGE %d"), state->stage);
        draw_call(canvas, stage, (struct vec){x, 250}, 0.9, COLOUR_YELLOW, view->stage_age);
        draw_call(canvas, _(hours[rabbit_hour(scene->content, state->stage)]), (struct vec){x, 318},
                  0.46, COLOUR_TEXT, view->stage_age);
    } else if (!state->over) {
        text_draw(canvas, _("OUT"), (struct vec){x, 300},
                  (struct text_style){.size = 84,
                                      .colour = colour_of_player(first),
                                      .max_width = field.width - 30,
                                      .display = true});
    }
}

void rabbit_draw(const struct scene *scene, const struct canvas *canvas) {
    const struct rabbit_state *state = scene->state;
    struct rabbit_layout layout = rabbit_lay_out(canvas->width, state->players);
    struct rect left = layout.fields[0];
    double scale = left.width / RABBIT_WIDTH;
    int sharing = state->players - layout.boards;
    rabbit_draw_scenery(scene, canvas, &layout);
    for (int board = 0; board < layout.boards; board++) {
        struct vec corner = {layout.fields[board].x, layout.fields[board].y};
        canvas_push_offset(canvas, vec_add(corner, scene->effects->shake), scale);
        rabbit_draw_board(scene, canvas, board, board + sharing);
        canvas_pop(canvas);
    }

    struct rect roof = {-PILLAR_WIDTH - 48, -22,
                        layout.boards * (RABBIT_WIDTH + PILLAR_WIDTH) + PILLAR_WIDTH + 96, 62};
    canvas_push_offset(canvas, (struct vec){left.x, left.y}, scale);
    sprite_draw(canvas, &(struct sprite){.paint = rabbit_paint_roof, .box = roof}, (struct vec){0});
    canvas_pop(canvas);
    if (!scene->preview) {
        draw_hud(scene, canvas, &layout);
    }
    for (int board = 0; board < layout.boards; board++) {
        draw_calls(scene, canvas, layout.fields[board], board, board + sharing);
    }
}
