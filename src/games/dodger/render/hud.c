#include "games/dodger/render/hud.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/dodger/render/art/menu_art.h"
#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/clock.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/rules/state.h"
#include "gfx/facing.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    NAME_TAG_TICKS = 3 * TICKS_PER_SECOND,
    LIFE_SPACING = 32,
};

// Draws one player's lives, multiplier and dials.
static void draw_gauges(const struct scene *scene, const struct canvas *canvas,
                        const struct player_hud *hud, int player) {
    const struct dodger_tuning *tuning = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    for (int life = 0; tuning->lives > 1 && life < tuning->lives; life++) {
        struct sprite icon = dodger_life_icon(player, life >= dodger->lives);
        double x = hud->lives.x + LIFE_SPACING * (life - (tuning->lives - 1) / 2.0);
        sprite_draw(canvas, &icon, (struct vec){x, hud->lives.y});
    }
    if (dodger_multiplier(dodger, tuning) > 1) {
        facing_push_player(canvas, rect_centre(hud->multiplier), player);
        hud_draw_multiplier(canvas, hud->multiplier, dodger_multiplier(dodger, tuning),
                            (double)dodger->chain_left / tuning->chain_ticks);
        canvas_pop(canvas);
    }
    struct vec at = hud->dials;
    if (tuning->nova_grazes > 0 && dodger->lives > 0) {
        struct sprite dial =
            dodger_nova_dial(player, DIAL_STEPS * dodger->charge / tuning->nova_grazes);
        sprite_draw(canvas, &dial, at);
        at = vec_add(at, hud->dial_spacing);
    }
    for (enum power power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] > 0) {
            int steps = DIAL_STEPS * dodger->powers[power] / tuning->power_ticks[power];
            struct sprite dial = dodger_power_dial(power, steps);
            sprite_draw(canvas, &dial, at);
            at = vec_add(at, hud->dial_spacing);
        }
    }
    if (dodger_charged(dodger, tuning)) {
        struct vec badge = {19, 14 + 2 * ease_wave(scene->age, 40)};
        widget_control(canvas, vec_add(hud->dials, badge), 28, CONTROL_BUTTON1);
    }
}

// Draws the wave's name and progress, or the wind's strength in a game that has no waves.
static void draw_wave(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    const struct dodger_state *state = scene->state;
    const struct dodger_tuning *tuning = scene->content;
    if (state->wave == 0) {
        g_autofree char *digits = g_strdup_printf("%.1f", state->difficulty);
        hud_draw_figure(canvas, rect, _("WIND"), digits, DODGER_COLOUR);
        return;
    }
    g_autofree char *title =
        g_strdup_printf("%d · %s", state->wave, _(dodger_wave(tuning, state->wave)->name));
    widget_panel(canvas, rect, DODGER_COLOUR);
    text_draw(canvas, title, (struct vec){rect_centre(rect).x, rect.y + 21},
              (struct text_style){
                  .size = TEXT_SMALL + 3, .colour = COLOUR_TEXT, .max_width = rect.width - 24});
    widget_meter(canvas, (struct rect){rect.x + 18, rect.y + 39, rect.width - 36, 7},
                 (double)state->wave_age / tuning->wave_ticks, DODGER_COLOUR);
}

void dodger_draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct dodger_layout *layout) {
    const struct dodger_state *state = scene->state;
    if (layout->hero_scale > 0.3) {
        struct sprite hero = dodger_hero();
        canvas_push_offset(canvas, layout->hero, layout->hero_scale);
        sprite_draw(canvas, &hero, (struct vec){0, 5 * ease_wave(scene->age, 140)});
        canvas_pop(canvas);
    }
    for (int player = 0; player < scene->players; player++) {
        hud_draw_score(scene, canvas, layout->huds[player].score, player);
    }
    if (scene->players == 1) {
        hud_draw_best(scene, canvas, layout->huds[1].score);
    }
    for (int player = 0; player < state->players; player++) {
        draw_gauges(scene, canvas, &layout->huds[scene->turn + player], player);
    }
    draw_wave(scene, canvas, layout->wave);
    dodger_draw_clock(canvas, layout->time, state->ticks, true);
}

void dodger_draw_words(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_tuning *tuning = scene->content;
    double scale = field.width / DODGER_WIDTH;
    if (state->wave > 0 && state->ticks > 0 && !state->over) {
        struct vec at = {rect_centre(field).x, field.y + field.height * 0.2};
        canvas_push_offset(canvas, at, clamp(scale * 0.8, 0.5, 1));
        hud_draw_call(canvas, _(dodger_wave(tuning, state->wave)->name), (struct vec){0},
                      DODGER_COLOUR, state->wave_age, tuning->lull_ticks);
        canvas_pop(canvas);
    }
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; state->ticks < NAME_TAG_TICKS && player < state->players; player++) {
        struct vec at = vec_scale(state->dodgers[player].at, scale);
        if (state->dodgers[player].lives > 0) {
            hud_draw_name_tag(scene, canvas,
                              (struct vec){field.x + at.x, field.y + fmax(at.y - 14 * scale, 52)},
                              scene->turn + player);
        }
    }
}
