#include "games/fighter/render/deluxe/hud/hud.h"

#include "engine/hud.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/deluxe/bout/targets.h"
#include "games/fighter/render/deluxe/hud/meter.h"
#include "games/fighter/render/deluxe/palette.h"
#include "games/fighter/render/deluxe/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

// This is the layout of player 1's side. Player 2's is its mirror image.
struct layout {
    struct rect portrait, bar, guard, tag, meter;
    struct vec name, score, rounds, boss_rounds;
    double name_width, score_size, boss_scale;
    struct rect prompt, boss_prompt; // A friend is asked to join in one of these.
};

static struct layout lay_out(double width) {
    double edge = canvas_safe_area(width).x;
    double middle = width / 2;
    if (canvas_shape(width) == SHAPE_TALL) {
        double length = middle - 9 - edge;
        return (struct layout){
            .portrait = {edge + 4, 33, 76, 66},
            .bar = {edge + 4, 143, length - 2, 22},
            .guard = {middle - 87, 175, 80, 8},
            .tag = {edge + 86, 33, 52, 28},
            .meter = {edge, 518, length, 30},
            .name = {edge + 2, 120},
            .score = {edge + 2, 187},
            .rounds = {middle - 22, 119},
            .boss_rounds = {edge + 48, 189},
            .name_width = length - 58,
            .score_size = TEXT_SMALL,
            .boss_scale = 1.1,
            .prompt = {edge, 196, length, 26},
            .boss_prompt = {edge, 204, length, 26},
        };
    }
    double left = edge + 108;
    double right = middle - 60;
    return (struct layout){
        .portrait = {edge + 4, 33, 92, 92},
        .bar = {left, 62, right - left, 30},
        .guard = {right - 130, 103, 130, 10},
        .tag = {left - 2, 29, 56, 26},
        .meter = {edge, 660, 270, 32},
        .name = {left, 114},
        .score = {left + 64, 43},
        .rounds = {right - 12, 41},
        .boss_rounds = {left + 46, 114},
        .name_width = right - left - 170,
        .score_size = TEXT_BODY,
        .boss_scale = 1.4,
        .prompt = {left + 62, 30, right - left - 124, 26},
        .boss_prompt = {left, 132, right - left, 26},
    };
}

static struct rect on_side(struct rect rect, int player, double width) {
    return player == 0 ? rect : rect_mirrored(rect, width);
}

static struct vec point_on_side(struct vec at, int player, double width) {
    return (struct vec){player == 0 ? at.x : width - at.x, at.y};
}

// A bar empties towards the clock.
static void fill_bar(const struct canvas *canvas, struct rect bar, int player, double share,
                     uint32_t colour) {
    double length = share > 0 ? fmax(bar.width * share, 3) : 0;
    fighter_fill_gauge(
        canvas,
        (struct rect){player == 0 ? bar.x + bar.width - length : bar.x, bar.y, length, bar.height},
        colour);
}

static void draw_health(const struct scene *scene, const struct canvas *canvas, struct rect bar,
                        int player) {
    const struct side_view *side = &((const struct deluxe_view *)scene->view)->sides[player];
    bool low = fighter_deluxe_health_share(scene, player) <= 0.25;
    bool blink = low && scene->age / 20 % 2;
    fighter_draw_gauge_frame(canvas, bar, blink ? HUD_ALARM : COLOUR_TEXT, 4);
    canvas_fill(canvas, bar, GAUGE_EMPTY, 1);
    fill_bar(canvas, bar, player, side->trail, GAUGE_TRAIL);
    fill_bar(canvas, bar, player, side->health,
             side->health >= 1 ? GAUGE_HEALTH_FULL
             : low && !blink   ? GAUGE_HEALTH_LOW
                               : GAUGE_HEALTH);
}

// The engine's bar is enlarged until it is as thick as a player's.
static void draw_boss_health(const struct scene *scene, const struct canvas *canvas,
                             struct rect bar, double scale) {
    const struct deluxe_view *view = scene->view;
    struct boss_card boss = fighter_deluxe_boss_card(scene);
    canvas_push_offset(canvas, (struct vec){bar.x - 6, bar.y + bar.height + 5}, scale);
    boss_bar_draw(canvas, &view->boss_bar, &boss,
                  (struct rect){0, -BOSS_BAR_HEIGHT, (bar.width + 12) / scale, BOSS_BAR_HEIGHT}, 1);
    canvas_pop(canvas);
}

PAINTER(fighter_shield_sprite, struct colour_params) {
    path_svg(cr, "M 0 -11 Q 5 -7 10 -8 Q 11 6 0 12 Q -11 6 -10 -8 Q -5 -7 0 -11 Z");
    paint_solid(cr, params->colour, 2.5, 3);
}

static void draw_guard(const struct scene *scene, const struct canvas *canvas, struct rect bar,
                       int player) {
    const struct deluxe_body *body =
        &((const struct deluxe_fighter_state *)scene->state)->bodies[player];
    double share = body->action == BODY_GUARD_BROKEN ? 0 : 1 - (double)body->guard / GAUGE_FULL;
    uint32_t colour = share >= 0.3 ? GAUGE_GUARD : scene->age / 12 % 2 ? HUD_ALARM : COLOUR_TEXT;
    canvas_fill(canvas, rect_inset(bar, -3), COLOUR_INK, 1);
    canvas_fill(canvas, bar, GAUGE_EMPTY, 1);
    fill_bar(canvas, bar, player, share, colour);
    struct sprite shield =
        fighter_shield_sprite(rect_around((struct vec){0}, 30, 32), (struct colour_params){colour});
    sprite_draw(canvas, &shield,
                (struct vec){player == 0 ? bar.x - 8 : bar.x + bar.width + 8, bar.y + 7});
}

PAINTER(fighter_round_star_sprite, struct colour_params) {
    path_star(cr, 0, 0, 13, 7, 5);
    paint_solid(cr, params->colour, 2.5, 2);
}

static enum face face_of(const struct deluxe_fighter_state *state, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    if (body->health == 0 || body->action == BODY_DIZZY) {
        return FACE_OUT;
    }
    if (state->round_winner == player + 1) {
        return FACE_GLAD;
    }
    return deluxe_is_reeling(body) ? FACE_HURT : FACE_CALM;
}

// The bonus round's points show as they are won, although the rules add them only when it ends.
static int score_to_show(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->bonus.playing && state->phase > DELUXE_FIGHT) {
        return state->scores[0];
    }
    int score = scene->scores[0];
    for (int item = 0; state->bonus.playing && item < TALLY_ITEM_COUNT; item++) {
        score += state->tally.points[item];
    }
    return score;
}

static void draw_player(const struct scene *scene, const struct canvas *canvas,
                        const struct layout *layout, int player) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    double width = canvas->width;
    struct actor actor = fighter_deluxe_actor(scene, player);
    actor.facing = player == 0 ? 1 : -1;
    struct rect portrait = on_side(layout->portrait, player, width);
    fighter_draw_gauge_frame(canvas, portrait, colour_of_player(player), 15);
    fighter_draw_portrait(canvas, &actor, face_of(state, player), portrait);
    if (fighter_deluxe_is_boss(scene, player)) {
        return;
    }
    struct rect tag = on_side(layout->tag, player, width);
    enum text_align align = player == 0 ? ALIGN_LEFT : ALIGN_RIGHT;
    widget_pill(canvas, tag, colour_of_player(player));
    text_draw(
        canvas, scene->names[player], (struct vec){rect_centre(tag).x - 1, rect_centre(tag).y - 1},
        (struct text_style){TEXT_SMALL, COLOUR_INK, .max_width = tag.width - 8, .bare = true});
    text_draw(canvas, fighter_name(actor.character), point_on_side(layout->name, player, width),
              (struct text_style){TEXT_BODY, COLOUR_TEXT, align, .max_width = layout->name_width});
    if (player == 0 && state->is_ladder && !content->practice) {
        struct vec at = {layout->score.x, layout->score.y - 4 * scene->score_pops[0]};
        text_draw_number(canvas, score_to_show(scene), at,
                         (struct text_style){layout->score_size, COLOUR_YELLOW, .align = align});
    }
}

static void draw_rounds(const struct scene *scene, const struct canvas *canvas, struct vec at,
                        int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    for (int round = 0; round < content->rounds_to_win; round++) {
        uint32_t colour = round < state->records[player].rounds ? COLOUR_YELLOW : COLOUR_EDGE;
        struct sprite star = fighter_round_star_sprite(rect_around((struct vec){0}, 34, 34),
                                                       (struct colour_params){colour});
        sprite_draw(canvas, &star,
                    point_on_side((struct vec){at.x - 30 * round, at.y}, player, canvas->width));
    }
}

static void draw_side(const struct scene *scene, const struct canvas *canvas, int player) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    double width = canvas->width;
    struct layout layout = lay_out(width);
    struct rect bar = on_side(layout.bar, player, width);
    draw_player(scene, canvas, &layout, player);
    if (state->bonus.playing) {
        return;
    }
    if (fighter_deluxe_is_boss(scene, player)) {
        draw_boss_health(scene, canvas, bar, layout.boss_scale);
        layout.rounds = layout.boss_rounds;
    } else {
        draw_health(scene, canvas, bar, player);
    }
    struct rect prompt = fighter_deluxe_is_boss(scene, player) ? layout.boss_prompt : layout.prompt;
    hud_draw_join_prompt(scene, canvas, on_side(prompt, player, width), player);
    draw_guard(scene, canvas, on_side(layout.guard, player, width), player);
    if (!content->practice) {
        draw_rounds(scene, canvas, layout.rounds, player);
    }
    if (!scene->preview) {
        fighter_draw_meter(scene, canvas, on_side(layout.meter, player, width), player);
    }
}

// The melons that have been smashed take the place of an opponent.
static void draw_melon_counts(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    struct rect safe = canvas_safe_area(canvas->width);
    static const int rows[][2] = {{TARGET_MELON, TALLY_MELONS},
                                  {TARGET_GOLD_MELON, TALLY_GOLD_MELONS}};
    for (int row = 0; row < COUNT_OF(rows); row++) {
        struct vec at = {safe.x + safe.width - 100, 56 + 56 * row};
        fighter_draw_target_icon(canvas, rows[row][0], at, 40);
        text_draw_number(canvas, state->tally.counts[rows[row][1]], (struct vec){at.x + 36, at.y},
                         (struct text_style){TEXT_LARGE, COLOUR_TEXT, .align = ALIGN_LEFT});
    }
}

static void draw_clock(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    bool upright = canvas_shape(canvas->width) == SHAPE_TALL;
    struct vec at = {canvas->width / 2, upright ? 64 : 72};
    int seconds = (state->time_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    uint32_t colour = seconds <= 10 && !content->practice ? HUD_ALARM : COLOUR_YELLOW;
    fighter_draw_gauge_frame(canvas, rect_around(at, upright ? 68 : 84, upright ? 58 : 76), colour,
                             18);
    g_autofree char *digits = content->practice ? g_strdup("--") : g_strdup_printf("%d", seconds);
    text_draw_digits(canvas, digits, (struct vec){at.x - 2, at.y - 2},
                     (struct text_style){upright ? 44 : 60, colour, .display = true});
}

void fighter_deluxe_draw_hud(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    draw_side(scene, canvas, 0);
    if (state->bonus.playing) {
        draw_melon_counts(scene, canvas);
    } else {
        draw_side(scene, canvas, 1);
    }
    draw_clock(scene, canvas);
    if (canvas_shape(canvas->width) == SHAPE_TALL && !scene->preview && !content->practice) {
        fighter_draw_shortcuts(scene, canvas);
    }
}
