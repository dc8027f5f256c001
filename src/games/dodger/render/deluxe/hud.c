#include "games/dodger/render/deluxe/hud.h"

#include <glib.h>
#include <string.h>

#include "engine/hud.h"
#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/clock.h"
#include "games/dodger/render/deluxe/art/enemies.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/show.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    HINT_TICKS = 4 * TICKS_PER_SECOND,
    // The second panel shows the best score and the invitation to join by turns, each for this
    // long.
    PANEL_TURN_TICKS = 4 * TICKS_PER_SECOND,
};

static void draw_lives(const struct canvas *canvas, const struct gauge_layout *gauges, int player,
                       int lives) {
    struct sprite icon = dodger_life_icon(player, false);
    if (vec_length(gauges->life_step) > 0) {
        for (int life = 0; life < lives; life++) {
            sprite_draw(canvas, &icon, vec_add(gauges->lives, vec_scale(gauges->life_step, life)));
        }
        return;
    }
    sprite_draw_resized(canvas, icon, gauges->lives, 0.72);
    struct vec at = vec_add(gauges->lives, (struct vec){player ? -19 : 19, 0});
    facing_push_player(canvas, at, player);
    text_draw_number(canvas, lives, at,
                     (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
    canvas_pop(canvas);
}

// The digits shrink by whole steps as they grow in number, so that few sprites serve.
static void draw_multiplier(const struct canvas *canvas, struct rect rect, int times, double pop) {
    g_autofree char *digits = g_strdup_printf("%d", times);
    double count = (double)strlen(digits);
    double size = fmax(fmin(rect.height + 4, floor(1.7 * rect.width / (count + 1))), TEXT_SMALL);
    struct text_style style = {size, pop > 0.4 ? COLOUR_WHITE : COLOUR_YELLOW, ALIGN_LEFT,
                               .display = size > TEXT_BODY};
    struct vec at = {rect_centre(rect).x - 0.265 * size * (count + 1),
                     rect_centre(rect).y - 3 * round(pop)};
    text_draw(canvas, "×", at, style);
    text_draw_digits(canvas, digits, (struct vec){at.x + 0.5 * size, at.y}, style);
}

static void draw_gauges(const struct scene *scene, const struct canvas *canvas,
                        const struct gauge_layout *gauges, int player) {
    const struct deluxe_tuning *tuning = &((const struct deluxe_content *)scene->content)->tuning;
    const struct spark *spark = &((const struct deluxe_state *)scene->state)->sparks[player];
    double pop = ((const struct deluxe_view *)scene->view)->sparks[player].pop;
    facing_push_player(canvas, rect_centre(gauges->multiplier), player);
    draw_multiplier(canvas, gauges->multiplier, spark->multiplier, pop);
    canvas_pop(canvas);
    draw_lives(canvas, gauges, player, spark->lives);
    sprite_draw_resized(canvas,
                        dodger_nova_dial(player, DIAL_STEPS * spark->charge / tuning->nova_shards),
                        gauges->dials, gauges->dial_scale);
    if (spark->charge == tuning->nova_shards) {
        struct vec badge = vec_scale((struct vec){19, 15}, gauges->dial_scale);
        widget_control(canvas, vec_add(gauges->dials, badge), 28 * gauges->dial_scale,
                       CONTROL_BUTTON1);
    }
    if (vec_length(gauges->dial_step) > 0 && spark->shield + spark->slow > 0) {
        struct sprite dial =
            spark->shield > 0
                ? dodger_power_dial(POWER_SHIELD, DIAL_STEPS * spark->shield / tuning->shield_ticks)
                : dodger_power_dial(POWER_SLOW, DIAL_STEPS * spark->slow / tuning->slow_ticks);
        sprite_draw_resized(canvas, dial, vec_add(gauges->dials, gauges->dial_step),
                            gauges->dial_scale);
    }
}

static void draw_wave(const struct scene *scene, const struct canvas *canvas,
                      const struct deluxe_layout *layout) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    uint32_t colour = colour_light(dodger_wave_colour(wave->enemy));
    struct rect rect = layout->wave;
    double share = (double)state->fight_ticks / wave->ticks;
    const struct boss_card *boss = wave->boss_health > 0 ? dodger_boss_card(wave->boss) : NULL;
    if (layout->upright) {
        widget_meter(canvas, rect, boss ? view->boss_bar.share : share,
                     boss ? boss->colour : colour);
    } else if (boss) {
        boss_bar_draw(canvas, &view->boss_bar, boss, rect, wave->phase_count);
    } else {
        g_autofree char *title = g_strdup_printf("%d · %s", state->wave, _(wave->title));
        widget_panel(canvas, rect, colour);
        text_draw(canvas, title, (struct vec){rect_centre(rect).x, rect.y + 21},
                  (struct text_style){TEXT_SMALL + 3, COLOUR_TEXT, .max_width = rect.width - 24});
        widget_meter(canvas, (struct rect){rect.x + 18, rect.y + 39, rect.width - 36, 7}, share,
                     colour);
    }
}

void dodger_draw_deluxe_hud(const struct scene *scene, const struct canvas *canvas,
                            const struct deluxe_layout *layout) {
    const struct deluxe_state *state = scene->state;
    bool invites = scene->join_prompts[1] && scene->age / PANEL_TURN_TICKS % 2;
    hud_draw_score(scene, canvas, layout->gauges[0].score, 0);
    if (state->sparks[1].joined || invites) {
        hud_draw_score(scene, canvas, layout->gauges[1].score, 1);
    } else {
        hud_draw_best(scene, canvas, layout->gauges[1].score);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            draw_gauges(scene, canvas, &layout->gauges[player], player);
        }
    }
    draw_wave(scene, canvas, layout);
    dodger_draw_clock(canvas, layout->time, state->ticks, !layout->upright);
    if (layout->upright && !state->sparks[1].joined) {
        g_autofree char *number = g_strdup_printf(_("WAVE %d"), state->wave);
        struct rect place = layout->gauges[1].multiplier;
        text_draw(canvas, number, (struct vec){place.x + place.width, rect_centre(place).y},
                  (struct text_style){TEXT_SMALL, COLOUR_MUTED, .align = ALIGN_RIGHT});
    }
}

static void draw_hint(const struct canvas *canvas, const struct deluxe_layout *layout,
                      const char *hint, int age) {
    struct rect field = layout->field;
    double rise = round(14 * (1 - ease_out(age / 12.0)));
    text_draw_wrapped(
        canvas, _(hint),
        (struct rect){field.x + 16, field.y + field.height - 104 + rise, field.width - 32, 96},
        (struct text_style){.size = layout->upright ? TEXT_SMALL : TEXT_BODY + 4,
                            .colour = COLOUR_TEXT});
}

static void draw_opening(const struct scene *scene, const struct canvas *canvas,
                         const struct deluxe_layout *layout) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    int age = state->stage_age;
    struct vec at = {rect_centre(layout->field).x, layout->field.y + 0.3 * layout->field.height};
    double shown = clamp(fmin(age, INTRO_TICKS - age) / 12.0, 0, 1);
    g_autofree char *number = g_strdup_printf(_("WAVE %d"), state->wave);
    text_draw_transformed(canvas, number, (struct vec){at.x, at.y - 68},
                          (struct text_style){.size = TEXT_BODY + 4, .colour = COLOUR_TEXT},
                          transform_of(1, shown));
    canvas_push_offset(canvas, at, layout->upright ? 0.88 : 1);
    hud_draw_call(canvas, _(wave->title), (struct vec){0},
                  colour_light(dodger_wave_colour(wave->enemy)), age, INTRO_TICKS);
    canvas_pop(canvas);
    // The wave's own enemy poses above its hint.
    struct sprite enemy = dodger_enemy(wave->enemy, 0, false);
    canvas_push_offset(canvas, (struct vec){at.x, layout->field.y + layout->field.height - 140}, 2);
    sprite_draw_transformed(canvas, &enemy, (struct vec){0, 2 * ease_wave(age, 60)},
                            transform_of(1, shown));
    canvas_pop(canvas);
}

static void draw_label(const struct canvas *canvas, const struct deluxe_layout *layout,
                       const struct label *label) {
    struct rect field = layout->field;
    double size = !layout->upright && label->herd >= GREAT_HERD ? TEXT_BODY + 2 : TEXT_SMALL;
    double reach = label->words ? text_width(_(label->words), size + 2) / 2 + 8 : 60;
    struct vec at = dodger_on_canvas(layout, label->at);
    at.x = clamp(at.x, field.x + reach, field.x + field.width - reach);
    at.y += label->words ? size / 2 : 0;
    if (label->words) {
        struct text_style style = {size + 2, label->colour, .display = true};
        text_draw_transformed(
            canvas, _(label->words), (struct vec){at.x, at.y - size - 4}, style,
            transform_of(1, fmin(fmin(label->age, label->life - label->age) / 5.0, 1)));
    }
    if (label->points > 0) {
        g_autofree char *digits = g_strdup_printf("+%d", label->points);
        text_draw_digits(canvas, digits, at,
                         (struct text_style){.size = size, .colour = label->colour});
    }
}

// Draws the player's name or rising multiplier beside their spark, where they are already looking.
static void draw_tag(const struct scene *scene, const struct canvas *canvas,
                     const struct deluxe_layout *layout, int player) {
    const struct deluxe_state *state = scene->state;
    const struct spark *spark = &state->sparks[player];
    const struct spark_view *view = &((const struct deluxe_view *)scene->view)->sparks[player];
    struct rect room = rect_inset(layout->field, 20);
    struct vec at = dodger_on_canvas(layout, spark->at);
    if (state->sparks[1].joined && (state->stage == STAGE_INTRO || spark->invulnerable > 0)) {
        at.y = fmax(at.y - 8, room.y + 34);
        hud_draw_name_tag(scene, canvas, at, player);
    } else if (view->shard_run_left > 0) {
        g_autofree char *digits = g_strdup_printf("x%d", spark->multiplier);
        at.x = clamp(at.x, room.x + 16, room.x + room.width - 16);
        // Player 2's goes further out when the two would overlap.
        double gap = player == 1 && deluxe_within(spark->at, state->sparks[0].at, 90) ? 66 : 40;
        at.y += at.y + gap < room.y + room.height ? gap : -gap;
        facing_push_player(canvas, at, player);
        text_draw_digits(canvas, digits, at,
                         (struct text_style){.size = TEXT_SMALL,
                                             .colour = colour_light(colour_of_player(player))});
        canvas_pop(canvas);
    }
}

void dodger_draw_deluxe_words(const struct scene *scene, const struct canvas *canvas,
                              const struct deluxe_layout *layout) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    bool has_boss = wave->boss_health > 0;
    int since_twist = state->fight_ticks - wave->twist_at;
    if (state->stage == STAGE_INTRO && !has_boss) {
        draw_opening(scene, canvas, layout);
        draw_hint(canvas, layout, wave->hint, state->stage_age);
    } else if (state->stage == STAGE_FIGHT && state->fight_ticks < HINT_TICKS / (2 - has_boss)) {
        draw_hint(canvas, layout, wave->hint, has_boss ? state->fight_ticks : HINT_TICKS);
    } else if (wave->twist_at > 0 && since_twist > 0 && since_twist < HINT_TICKS) {
        draw_hint(canvas, layout, wave->twist_hint, since_twist);
    }
    POOL_FOR_EACH (label, view->labels) {
        draw_label(canvas, layout, label);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            draw_tag(scene, canvas, layout, player);
        }
    }
}
