#include "games/snake/render/hud.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/snake/render/art/menu_art.h"
#include "games/snake/render/body.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"
#include "gfx/facing.h"

enum {
    NAME_TAG_TICKS = 5 * TICKS_PER_SECOND,
    LEVEL_CALL_TICKS = 80,
};

static void draw_combo(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                       const struct snake *snake) {
    const struct snake_tuning *tuning = scene->content;
    if (snake->combo_left == 0 || snake->combo == 0) {
        return;
    }
    // The multiplier shows what the next fruit is worth, which is the reason to hurry.
    hud_draw_multiplier(canvas, rect, MIN(snake->combo + 1, tuning->top_combo),
                        (double)snake->combo_left / tuning->combo_ticks);
}

static void draw_counter(const struct canvas *canvas, struct rect rect, const char *label,
                         int number) {
    g_autofree char *digits = g_strdup_printf("%d", number);
    if (rect.width > 0) {
        hud_draw_figure(canvas, rect, label, digits, SNAKE_ACCENT);
    }
}

static void draw_panels(const struct scene *scene, const struct canvas *canvas,
                        const struct snake_layout *layout) {
    const struct snake_state *state = scene->state;
    const struct snake_tuning *tuning = scene->content;
    for (int player = 0; player < scene->players; player++) {
        hud_draw_score(scene, canvas, layout->scores[player], player);
    }
    if (scene->players == 1) {
        hud_draw_best(scene, canvas, layout->scores[1]);
    }
    for (int player = 0; player < state->players; player++) {
        facing_push_player(canvas, rect_centre(layout->combos[player]), player);
        draw_combo(scene, canvas, layout->combos[player], &state->snakes[player]);
        canvas_pop(canvas);
    }
    if (state->players == 1) {
        draw_counter(canvas, layout->length, _("LENGTH"), state->snakes[0].length);
    } else {
        draw_counter(canvas, layout->length, _("FRUIT"), state->eaten);
    }
    if (tuning->fruit_per_level > 0) {
        draw_counter(canvas, layout->level, _("LEVEL"), state->level);
    } else {
        draw_counter(canvas, layout->level, _("ROOM"), SNAKE_CELLS - state->snakes[0].length);
    }
    if (layout->hero_scale > 0.3) {
        canvas_push_offset(canvas, layout->hero, layout->hero_scale);
        snake_menu_art.draw_hero(canvas);
        canvas_pop(canvas);
    }
}

static void draw_text_over_field(const struct scene *scene, const struct canvas *canvas,
                                 struct rect field) {
    const struct snake_state *state = scene->state;
    const struct snake_view *view = scene->view;
    double scale = field.width / FIELD_WIDTH;
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; state->players == 2 && view->age < NAME_TAG_TICKS && player < 2;
         player++) {
        struct vec head = vec_scale(snake_body_point(scene, player, 0), scale);
        hud_draw_name_tag(scene, canvas, (struct vec){field.x + head.x, field.y + head.y}, player);
    }
    if (state->level > 1) {
        // The headline goes on the fence, where it hides no cell that matters.
        g_autofree char *call = g_strdup_printf(_("LEVEL %d"), state->level);
        canvas_push_offset(canvas, (struct vec){rect_centre(field).x, field.y + 6}, 0.6);
        hud_draw_call(canvas, call, (struct vec){0}, SNAKE_ACCENT, view->level_age,
                      LEVEL_CALL_TICKS);
        canvas_pop(canvas);
    }
}

void snake_draw_hud(const struct scene *scene, const struct canvas *canvas,
                    const struct snake_layout *layout) {
    draw_panels(scene, canvas, layout);
    draw_text_over_field(scene, canvas, layout->field);
}
