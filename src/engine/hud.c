#include "engine/hud.h"

#include <glib.h>

#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

static void draw_plate(const struct canvas *canvas, struct rect rect, const char *label,
                       const char *digits, uint32_t colour, double pop) {
    widget_panel(canvas, rect, colour);
    struct text_style name = {.size = TEXT_SMALL + 2,
                              .colour = colour_mix(colour, COLOUR_TEXT, 0.3)};
    struct text_style figure = {.size = fmin(TEXT_LARGE + 4, rect.height - 16) + round(pop * 2) * 3,
                                .colour = pop > 0.5 ? COLOUR_YELLOW : COLOUR_TEXT,
                                .max_width = rect.width - 20};
    struct vec name_at = {rect_centre(rect).x, rect.y + 25};
    struct vec figure_at = {name_at.x, rect.y + (rect.height + 34) / 2};
    if (rect.height < 90) {
        name.align = ALIGN_LEFT;
        figure.align = ALIGN_RIGHT;
        figure.max_width = rect.width - text_width(label, name.size) - 36;
        name_at = (struct vec){rect.x + 13, rect_centre(rect).y};
        figure_at = (struct vec){rect.x + rect.width - 15, name_at.y};
    }
    text_draw(canvas, label, name_at, name);
    text_draw_digits(canvas, digits, figure_at, figure);
}

void hud_draw_join_prompt(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                          int player) {
    if (scene->join_prompts[player]) {
        // The words change with the credits, so they cannot be loaded with the stage.
        struct canvas when_ready = canvas_when_ready(canvas);
        text_draw_in(
            &when_ready, scene->join_prompts[player], rect,
            (struct text_style){.size = TEXT_SMALL + 2,
                                .colour = scene->age / 40 % 2 ? COLOUR_TEXT : COLOUR_YELLOW});
    }
}

static void draw_invitation(const struct scene *scene, const struct canvas *canvas,
                            struct rect rect, int player) {
    const char *name = scene->names[player];
    struct rect room = {rect.x + 10, rect.y + 32, rect.width - 20, rect.height - 26};
    if (rect.height < 90) {
        // The name gives way where there is no room for both.
        double taken = text_width(name, TEXT_SMALL + 2) + 10;
        bool both_fit = taken + text_width(scene->join_prompts[player], TEXT_SMALL) <= room.width;
        name = both_fit ? name : "";
        room = (struct rect){room.x + both_fit * taken, rect.y, room.width - both_fit * taken,
                             rect.height};
    }
    draw_plate(canvas, rect, name, "", colour_of_player(player), 0);
    hud_draw_join_prompt(scene, canvas, room, player);
}

void hud_draw_score(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                    int player) {
    facing_push_player(canvas, rect_centre(rect), player);
    if (scene->join_prompts[player] && (scene->scores[player] == 0 || scene->age / 120 % 2)) {
        draw_invitation(scene, canvas, rect, player);
    } else {
        g_autofree char *digits = g_strdup_printf("%d", scene->scores[player]);
        draw_plate(canvas, rect, scene->names[player], digits, colour_of_player(player),
                   scene->score_pops[player]);
    }
    canvas_pop(canvas);
}

int hud_best(const struct scene *scene) {
    int second = g_strcmp0(scene->names[1], "2P") == 0 ? scene->scores[1] : 0;
    return scene->is_demo ? scene->best : MAX(scene->best, MAX(scene->scores[0], second));
}

void hud_draw_best(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    g_autofree char *digits = g_strdup_printf("%d", hud_best(scene));
    hud_draw_figure(canvas, rect, _("BEST"), digits, COLOUR_YELLOW);
}

void hud_draw_figure(const struct canvas *canvas, struct rect rect, const char *label,
                     const char *digits, uint32_t colour) {
    draw_plate(canvas, rect, label, digits, colour, 0);
}

void hud_draw_time(const struct canvas *canvas, struct rect rect, int ticks, uint32_t colour) {
    int seconds = ticks / TICKS_PER_SECOND;
    g_autofree char *digits = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    hud_draw_figure(canvas, rect, _("TIME"), digits, colour);
}

void hud_draw_multiplier(const struct canvas *canvas, struct rect rect, int times, double share) {
    g_autofree char *text = g_strdup_printf("×%d", times);
    double middle = rect_centre(rect).y;
    text_draw(canvas, text, (struct vec){rect.x + 22, middle},
              (struct text_style){.size = 38, .colour = COLOUR_YELLOW, .display = true});
    widget_meter(canvas, (struct rect){rect.x + 52, middle - 7, rect.width - 56, 16}, share,
                 COLOUR_YELLOW);
}

void hud_draw_name_tag(const struct scene *scene, const struct canvas *canvas, struct vec at,
                       int player) {
    text_draw_for_player(canvas, scene->names[player], (struct vec){at.x, at.y - 36},
                         (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)},
                         player);
}

void hud_draw_call(const struct canvas *canvas, const char *text, struct vec at, uint32_t colour,
                   int age, int life) {
    if (age < life) {
        struct text_style style = {.size = 84,
                                   .colour = colour,
                                   .max_width = canvas_safe_area(canvas->width).width - 20,
                                   .display = true};
        text_draw_transformed(
            canvas, text, at, style,
            transform_of(ease_pop((age - 1) / 11.0), fmin((life - age) / 12.0, 1)));
    }
}

void hud_play_at(const struct scene *scene, const char *effect, double x, double field_width,
                 int semitones) {
    // A sound is never panned all the way, because some cabinets have one speaker wired.
    mixer_play_effect(scene->mixer, effect, 0.7 * clamp(2 * x / field_width - 1, -1, 1), semitones);
}
