#include "games/snake/render/deluxe/hud.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/snake/render/deluxe/art/props.h"
#include "games/snake/render/deluxe/enemies.h"
#include "games/snake/render/deluxe/ground.h"
#include "games/snake/render/palette.h"
#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/movement.h"
#include "gfx/facing.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

static void draw_label(const struct canvas *canvas, const char *text, struct vec at, double width) {
    text_draw(canvas, text, at, (struct text_style){TEXT_SMALL, COLOUR_MUTED, .max_width = width});
}

// In a duel this counts rounds, and otherwise lives.
static void draw_lives(const struct maze_picture *picture, int player, struct vec at,
                       double scale) {
    const struct maze_snake *snake = &picture->state->snakes[player];
    bool duel = picture->state->duel;
    sprite_draw_resized(
        picture->canvas,
        duel ? snake_prop(PROP_STAR, COLOUR_YELLOW)
             : snake_prop(player ? PROP_CRESTED_HEAD : PROP_HEAD, colour_of_player(player)),
        (struct vec){at.x - 15 * scale, at.y - scale}, scale * (duel ? 1.7 : 0.8));
    text_draw_number(picture->canvas, duel ? snake->rounds : snake->lives,
                     (struct vec){at.x + 11 * scale, at.y},
                     (struct text_style){round(26 * scale), .colour = COLOUR_TEXT});
}

static void draw_multiplier(const struct maze_picture *picture, int player, struct vec at,
                            double size) {
    int times = maze_multiplier(&picture->state->snakes[player]);
    g_autofree char *text = g_strdup_printf("×%d", times);
    uint32_t colour = times == TOP_MULTIPLIER ? COLOUR_WARNING
                      : times > 1             ? COLOUR_YELLOW
                                              : COLOUR_MUTED;
    double pop = (double)picture->view->multiplier_pop_left[player] / MULTIPLIER_POP_TICKS;
    text_draw_transformed(picture->canvas, text, at,
                          (struct text_style){size, colour, .display = true},
                          transform_of(1 + 0.7 * pop * pop, 1));
}

static void draw_dash(const struct maze_picture *picture, int player, struct rect meter) {
    const struct maze_snake *snake = &picture->state->snakes[player];
    const struct maze_content *content = picture->scene->content;
    double charge = 1 - (double)snake->dash_recharge / content->tuning.recharge_ticks;
    widget_meter(picture->canvas, meter, fmin(charge, (double)snake->length / DASH_LENGTH),
                 maze_can_dash(snake) ? SNAKE_ACCENT : COLOUR_MUTED);
}

static void draw_column(const struct maze_picture *picture, int player, struct rect rect) {
    const struct canvas *canvas = picture->canvas;
    const struct maze_snake *snake = &picture->state->snakes[player];
    double x = rect_centre(rect).x;
    double room = rect.width - 14;
    draw_lives(picture, player, (struct vec){x + 3, rect.y + 34}, 1.4);
    draw_label(canvas, _("CHAIN"), (struct vec){x, rect.y + 80}, room);
    draw_multiplier(picture, player, (struct vec){x, rect.y + 121}, 58);
    widget_meter(canvas, (struct rect){rect.x + 12, rect.y + 153, rect.width - 24, 14},
                 (double)snake->chain_cells / CHAIN_CELLS, COLOUR_YELLOW);
    draw_label(canvas, _("CATCH"), (struct vec){x, rect.y + 194}, room);
    text_draw_number(
        canvas, snake_beetle_points(snake->streak), (struct vec){x, rect.y + 223},
        (struct text_style){TEXT_BODY, .colour = snake->streak ? COLOUR_YELLOW : COLOUR_MUTED});
    widget_meter(canvas, (struct rect){rect.x + 12, rect.y + 242, rect.width - 24, 14},
                 (double)snake->streak_left / STREAK_TICKS, COLOUR_WARNING);
    draw_label(canvas, _("DASH"), (struct vec){x, rect.y + 283}, room);
    draw_dash(picture, player, (struct rect){rect.x + 12, rect.y + 301, rect.width - 24, 14});
}

static void draw_strip(const struct maze_picture *picture, int player, struct rect rect) {
    const struct maze_snake *snake = &picture->state->snakes[player];
    double y = rect_centre(rect).y;
    double meter = (rect.width - 134) / 2;
    draw_lives(picture, player, (struct vec){rect.x + 33, y}, 0.95);
    draw_multiplier(picture, player, (struct vec){rect.x + 76, y}, 28);
    widget_meter(picture->canvas, (struct rect){rect.x + 95, y - 6, meter, 12},
                 (double)snake->chain_cells / CHAIN_CELLS, COLOUR_YELLOW);
    widget_control(picture->canvas, (struct vec){rect.x + 112 + meter, y}, 22, CONTROL_BUTTON1);
    draw_dash(picture, player, (struct rect){rect.x + 126 + meter, y - 6, meter, 12});
}

// The best score takes the place of player 2's gauges, until a friend joins.
static void draw_best(const struct maze_picture *picture, struct rect rect) {
    const struct scene *scene = picture->scene;
    bool is_column = rect.height > rect.width;
    rect.height = is_column ? 84 : rect.height;
    struct vec middle = rect_centre(rect);
    widget_panel(picture->canvas, rect, COLOUR_YELLOW);
    text_draw(picture->canvas, _("BEST"),
              is_column ? (struct vec){middle.x, rect.y + 24} : (struct vec){rect.x + 12, middle.y},
              (struct text_style){TEXT_SMALL, COLOUR_MUTED, is_column ? ALIGN_CENTRE : ALIGN_LEFT,
                                  .max_width = 90});
    text_draw_number(
        picture->canvas, hud_best(scene),
        is_column ? (struct vec){middle.x, rect.y + 57}
                  : (struct vec){rect.x + rect.width - 12, middle.y},
        (struct text_style){TEXT_SMALL, COLOUR_TEXT, is_column ? ALIGN_CENTRE : ALIGN_RIGHT,
                            .max_width = is_column ? rect.width - 8 : rect.width - 74});
}

// The announcer's words go in the HUD, where they hide nothing of the maze.
static void draw_call(const struct maze_picture *picture, struct rect rect) {
    int age = CALL_TICKS - picture->view->call_left;
    text_draw_transformed(picture->canvas, picture->view->call, rect_centre(rect),
                          (struct text_style){rect.height - 6, COLOUR_YELLOW,
                                              .max_width = rect.width, .display = true},
                          transform_of(ease_pop(age / 10.0), 1));
}

static void draw_stage(const struct maze_picture *picture, struct rect rect) {
    const struct canvas *canvas = picture->canvas;
    const struct maze_state *state = picture->state;
    double y = rect_centre(rect).y;
    int seconds = (state->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    g_autofree char *clock = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    if (picture->stage->boss_phases) {
        rect = rect_around(rect_centre(rect), rect.width, fmax(rect.height, BOSS_BAR_HEIGHT + 6));
    }
    widget_panel(canvas, rect, SNAKE_ACCENT);
    text_draw_digits(canvas, clock, (struct vec){rect.x + rect.width - 14, y},
                     (struct text_style){TEXT_BODY,
                                         state->clock <= HURRY_TICKS ? COLOUR_WARNING : COLOUR_TEXT,
                                         .align = ALIGN_RIGHT});
    if (picture->view->call_left > 0) {
        draw_call(picture, (struct rect){rect.x + 14, rect.y, rect.width - 98, rect.height});
        return;
    }
    if (picture->stage->boss_phases) {
        boss_bar_draw(
            canvas, &picture->view->boss_bar, snake_boss_card(picture->stage),
            (struct rect){rect.x + 14, y - BOSS_BAR_HEIGHT / 2.0, rect.width - 98, BOSS_BAR_HEIGHT},
            picture->stage->boss_phases);
        return;
    }
    g_autofree char *name = state->duel ? g_strdup_printf(_("ROUND %d"), state->round + 1)
                                        : g_strdup_printf(_("STAGE %d"), state->stage + 1);
    text_draw(canvas, name, (struct vec){rect.x + 14, y},
              (struct text_style){TEXT_SMALL + 2, SNAKE_ACCENT, .align = ALIGN_LEFT});
    struct rect row = {rect.x + 112, y, rect.width - 192, 0};
    for (int player = 0; state->duel && player < MAX_PLAYERS; player++) {
        // The longer snake wins a round that runs out of time.
        widget_meter(canvas, (struct rect){row.x + 6, y - 13 + 14 * player, row.width - 12, 12},
                     (double)state->snakes[player].length / LONGEST_SNAKE,
                     colour_of_player(player));
    }
    for (int i = 0; !state->duel && i < state->fruit_wanted; i++) {
        struct vec at = {row.x + row.width * (i + 0.5) / state->fruit_wanted, y + 1};
        if (i < state->fruit_eaten) {
            sprite_draw_resized(canvas, snake_glowing_fruit(snake_stage_fruit(state)), at, 0.8);
        } else {
            sprite_draw_resized(canvas, snake_prop(PROP_RING, COLOUR_MUTED), at, 0.5);
        }
    }
}

void snake_draw_maze_hud(const struct maze_picture *picture, const struct maze_layout *layout) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct rect gauges = layout->gauges[player];
        if (picture->state->snakes[player].status == STATUS_ABSENT) {
            if (picture->scene->join_prompts[player]) {
                hud_draw_score(picture->scene, picture->canvas, layout->scores[player], player);
            }
            draw_best(picture, gauges);
            continue;
        }
        hud_draw_score(picture->scene, picture->canvas, layout->scores[player], player);
        widget_panel(picture->canvas, gauges, colour_of_player(player));
        facing_push_player(picture->canvas, rect_centre(gauges), player);
        (gauges.height > gauges.width ? draw_column : draw_strip)(picture, player, gauges);
        canvas_pop(picture->canvas);
    }
    draw_stage(picture, layout->stage);
}
