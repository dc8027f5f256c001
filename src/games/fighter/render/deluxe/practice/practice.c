#include "games/fighter/render/deluxe/practice/practice.h"

#include <glib.h>

#include "base/language.h"
#include "engine/hud.h"
#include "games/fighter/render/deluxe/practice/menu.h"
#include "games/fighter/render/deluxe/practice/notation.h"
#include "games/fighter/render/deluxe/practice/palette.h"
#include "games/fighter/render/move_list.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/rules/deluxe/combat/boxes.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    LINE = 32,
    STEP_HEIGHT = 64,
    UPRIGHT_ROOM = 5 * NOTATION_ICON,
    PASS_SHOWN_TICKS = 80,
};

static void note_input(struct practice_view *view, unsigned held) {
    if (held != view->inputs[0].held) {
        memmove(view->inputs + 1, view->inputs, sizeof(view->inputs) - sizeof(view->inputs[0]));
        view->inputs[0].held = held;
        view->inputs[0].ticks = 0;
    }
    view->inputs[0].ticks = MIN(view->inputs[0].ticks + 1, 99);
}

void fighter_practice_update(const struct scene *scene, struct practice_view *view,
                             const struct events *events) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_practice *practice = &state->practice;
    if (!practice->menu_open) {
        note_input(view, practice->held & (HELD_DIRECTIONS | FIGHT_BUTTONS));
    }
    view->since_step++;
    view->pass_ticks -= view->pass_ticks > 0;
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].kind == DELUXE_MENU_CHANGED) {
            mixer_play_effect(scene->mixer, "cabinet/move", 0, 0);
        } else if (events->list[i].kind == DELUXE_TRIAL_PASSED) {
            mixer_play_effect(scene->mixer, "fighter-music/trial", 0, 0);
            view->pass_ticks = PASS_SHOWN_TICKS;
        } else if (events->list[i].kind == DELUXE_MOVE_BEGAN && events->list[i].player == 0) {
            const struct deluxe_move *move =
                &deluxe_move_list(state, scene->content, 0)->moves[events->list[i].value];
            view->startup = move->carry_count > 0 ? view->startup : move->startup;
        }
    }
    if (practice->trial_step > view->trial_step) {
        mixer_play_effect(scene->mixer, "fighter-music/step", 0, 2 * view->trial_step);
        view->since_step = 0;
    } else if (practice->trial_step < view->trial_step && view->trial == practice->trial &&
               !view->pass_ticks && !practice->passed_ticks) {
        mixer_play_effect(scene->mixer, "fighter-music/slip", 0, 0);
    }
    view->trial = practice->trial;
    view->trial_step = practice->trial_step;
}

void fighter_practice_draw_boxes(const struct scene *scene, const struct canvas *field) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_content *content = scene->content;
    for (int player = 0; state->practice.shows_boxes && player < MAX_PLAYERS; player++) {
        fighter_draw_box(field, fighter_deluxe_body_box(state, content, player), BOUT_HURT_BOX);
        fighter_draw_box(field, fighter_deluxe_limb_box(state, content, player), PRACTICE_LIMB_BOX);
        fighter_draw_box(field, fighter_deluxe_attack_box(state, content, player), BOUT_ATTACK_BOX);
        for (int slot = 0; slot < SHOT_SLOTS; slot++) {
            const struct deluxe_shot *shot = &state->bodies[player].shots[slot];
            fighter_draw_box(
                field, fighter_deluxe_shot_box(shot, deluxe_move_list(state, content, player)),
                BOUT_ATTACK_BOX);
        }
    }
}

// Draws the latest inputs, and for how many frames each was held.
static void draw_inputs(const struct canvas *canvas, const struct practice_view *view,
                        struct vec corner, int rows) {
    for (int row = 0; row < rows && view->inputs[row].ticks > 0; row++) {
        unsigned held = view->inputs[row].held;
        struct notation input = {{held & HELD_DIRECTIONS}, .buttons = held & FIGHT_BUTTONS};
        double y = corner.y + row * LINE;
        canvas_fill(
            canvas,
            (struct rect){corner.x, y, 44 + fighter_notation_width(&input, false), LINE - 2},
            COLOUR_INK, 0.55);
        text_draw_number(canvas, view->inputs[row].ticks, (struct vec){corner.x + 34, y + 15},
                         (struct text_style){TEXT_SMALL, COLOUR_MUTED, .align = ALIGN_RIGHT});
        fighter_draw_notation(canvas, &input, false, (struct vec){corner.x + 40, y + 15});
    }
}

static void draw_frame_data(const struct canvas *canvas, const struct deluxe_practice *practice,
                            int startup, struct rect box) {
    const char *labels[] = {_("Advantage"), _("Start-up"), _("Combo"), _("Damage")};
    const int values[] = {practice->advantage, startup, practice->last_combo,
                          practice->last_damage};
    canvas_fill(canvas, box, COLOUR_INK, 0.55);
    for (int row = 0; row < COUNT_OF(labels); row++) {
        char digits[16] = "-";
        uint32_t colour = COLOUR_TEXT;
        if (row > 0 || practice->has_advantage) {
            g_snprintf(digits, sizeof(digits), row == 0 && values[0] ? "%+d" : "%d", values[row]);
            colour = row > 0 ? COLOUR_YELLOW : values[0] < 0 ? PRACTICE_BAD : PRACTICE_GOOD;
        }
        double y = box.y + (row + 0.5) * LINE;
        text_draw(canvas, labels[row], (struct vec){box.x + 10, y},
                  (struct text_style){TEXT_SMALL, COLOUR_TEXT, .align = ALIGN_LEFT});
        text_draw_digits(canvas, digits, (struct vec){box.x + box.width - 10, y},
                         (struct text_style){TEXT_SMALL + 4, colour, .align = ALIGN_RIGHT});
    }
}

PLAIN_PAINTER(fighter_tick_sprite) {
    path_svg(cr, "M -13 1 L -8 -4 -3 2 9 -13 14 -8 -3 12 Z");
    paint_solid(cr, PRACTICE_GOOD, 2.5, 0);
}

static void draw_tick(const struct canvas *canvas, struct vec at) {
    struct sprite tick = fighter_tick_sprite(rect_around((struct vec){0}, 36, 36));
    sprite_draw(canvas, &tick, at);
}

// Draws one move of a trial on a card. A special shows its form for one button, unless there is
// room for both.
static void draw_step_card(const struct canvas *canvas, const struct deluxe_move *move,
                           const struct notation forms[2], struct rect box, uint32_t colour) {
    double widths[] = {fighter_notation_width(&forms[0], true),
                       fighter_notation_width(&forms[1], true)};
    bool both = forms[1].buttons && widths[0] + widths[1] + 30 < box.width;
    int first = forms[1].buttons && !both;
    struct vec at = {rect_centre(box).x - (both ? widths[0] + widths[1] + 14 : widths[first]) / 2,
                     box.y + 45};
    widget_panel(canvas, box, colour == COLOUR_TEXT ? COLOUR_EDGE : colour);
    text_draw(canvas, _(move->title), (struct vec){rect_centre(box).x, box.y + 17},
              (struct text_style){TEXT_SMALL, colour, .max_width = box.width - 12});
    fighter_draw_notation(canvas, &forms[first], true, at);
    if (both) {
        canvas_fill(canvas, (struct rect){at.x + widths[0] + 6, at.y - 13, 2, 26}, COLOUR_EDGE, 1);
        fighter_draw_notation(canvas, &forms[1], true, (struct vec){at.x + widths[0] + 14, at.y});
    }
    if (colour == PRACTICE_GOOD) {
        draw_tick(canvas, (struct vec){box.x + box.width - 8, box.y + 6});
    }
}

// Draws one move of a trial as a row of a move list.
static void draw_step_row(const struct canvas *canvas, const struct deluxe_move *move,
                          const struct notation forms[2], struct rect box, uint32_t colour) {
    canvas_fill(canvas, box, COLOUR_INK, 0.7);
    fighter_draw_move_row(canvas, (struct rect){box.x + 30, box.y, box.width - 34, box.height},
                          _(move->title), colour, forms);
    if (colour == PRACTICE_GOOD) {
        draw_tick(canvas, (struct vec){box.x + 14, rect_centre(box).y});
    }
}

// Draws the trial's moves, down `room` on an upright screen and otherwise across it. A trial that
// is too long for the room scrolls.
static void draw_trial(const struct scene *scene, const struct practice_view *view,
                       const struct canvas *canvas, struct rect room) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_practice *practice = &state->practice;
    const struct move_list *list = deluxe_move_list(state, scene->content, 0);
    const struct route *route = &list->trials[practice->trial - 1];
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int done = practice->passed_ticks > 0 ? route->count : practice->trial_step;
    int shown = MIN(route->count, (int)(tall ? room.height / NOTATION_ICON : room.width / 160));
    int first = clamp_int(done - shown + 2, 0, route->count - shown);
    double pitch = floor(fmin(room.width / shown, 230));
    for (int place = 0; place < shown; place++) {
        int step = first + place;
        const struct deluxe_move *move = &list->moves[route->moves[step]];
        struct notation forms[] = {fighter_motion_of(move), fighter_shortcut_of(list, move)};
        for (int i = 0; state->bodies[0].facing < 0 && i < COUNT_OF(forms); i++) {
            forms[i] = fighter_mirror_notation(forms[i]);
        }
        uint32_t colour = step < done ? PRACTICE_GOOD : step == done ? COLOUR_YELLOW : COLOUR_TEXT;
        double hop = step == done - 1 ? 8 * (1 - ease_out(view->since_step / 12.0)) : 0;
        if (tall) {
            draw_step_row(canvas, move, forms,
                          (struct rect){room.x + hop, room.y + place * NOTATION_ICON, room.width,
                                        NOTATION_ICON},
                          colour);
        } else {
            draw_step_card(canvas, move, forms,
                           (struct rect){rect_centre(room).x + (place - shown / 2.0) * pitch + 2,
                                         room.y - hop, pitch - 4, room.height},
                           colour);
        }
    }
}

// Says what is going on, and how to reach the menu.
static void draw_status(const struct canvas *canvas, const struct deluxe_practice *practice,
                        double y) {
    g_autofree char *trial =
        practice->trial ? g_strdup_printf(_("Trial %d"), practice->trial) : NULL;
    g_autofree char *text = practice->recording ? g_strdup(_("Recording: you are the dummy"))
                            : trial
                                ? g_strconcat(trial, " · ", _("Hold a button for the menu"), NULL)
                                : g_strdup(_("Hold a button for the menu"));
    double share = practice->recording ? (double)practice->recorded / RECORDING_TICKS
                                       : (practice->hold - 12.0) / (MENU_HOLD_TICKS - 12);
    uint32_t colour = practice->recording ? COLOUR_YELLOW : COLOUR_TEXT;
    text_draw(canvas, text, (struct vec){canvas->width / 2, y},
              (struct text_style){TEXT_SMALL, colour,
                                  .max_width = canvas_safe_area(canvas->width).width});
    if (share > 0) {
        widget_meter(canvas, rect_around((struct vec){canvas->width / 2, y + 20}, 220, 10), share,
                     colour);
    }
}

void fighter_practice_draw(const struct scene *scene, const struct practice_view *view,
                           const struct canvas *canvas, double top, double bottom) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_practice *practice = &state->practice;
    if (practice->menu_open) {
        fighter_draw_practice_menu(scene, canvas);
        return;
    }
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    // An upright screen has room under the fighters, and the others have it at the top and sides.
    struct rect room = {safe.x, tall ? bottom - UPRIGHT_ROOM : top, safe.width,
                        tall ? UPRIGHT_ROOM : STEP_HEIGHT};
    if (practice->trial > 0) {
        draw_trial(scene, view, canvas, room);
        top += tall ? 0 : STEP_HEIGHT + 8;
    }
    if (!tall || practice->trial == 0) {
        double y = tall ? room.y + 6 : top;
        draw_inputs(canvas, view, (struct vec){safe.x, y}, tall ? 4 : PRACTICE_INPUT_LIMIT);
        draw_frame_data(canvas, practice, view->startup,
                        (struct rect){safe.x + safe.width - 180, y, 180, 4 * LINE});
    }
    draw_status(canvas, practice, top + (tall ? -2 : 12));
    if (view->pass_ticks > 0) {
        hud_draw_call(canvas, _("TRIAL PASSED"), (struct vec){canvas->width / 2, top + 80},
                      PRACTICE_GOOD, PASS_SHOWN_TICKS - view->pass_ticks, PASS_SHOWN_TICKS);
    }
}
