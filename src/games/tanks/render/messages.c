#include "games/tanks/render/messages.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/render/view.h"
#include "games/tanks/rules/flags.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    NAME_TAG_TICKS = 5 * TICKS_PER_SECOND,
    HEADLINE_TICKS = 80,
    TALLY_DELAY = 50, // The tally waits this long, so that the explosion is seen first.
    TALLY_ROW_TICKS = 20,
};

static void draw_tally(const struct tanks_state *state, const struct canvas *canvas,
                       struct vec middle, int age) {
    const struct {
        const char *label;
        int points;
    } rows[] = {{_("Victory"), state->clear_bonus},
                {_("Speed"), state->time_bonus},
                {_("Not a scratch"), state->unhurt_bonus}};
    struct rect panel = rect_around(middle, 330, 230);
    panel.y += 40 * (1 - ease_out(age / 12.0));
    widget_panel(canvas, panel, TANKS_COLOUR);
    text_draw(canvas, _("STAGE CLEAR"), (struct vec){middle.x, panel.y + 42},
              (struct text_style){
                  .size = 52, .colour = COLOUR_YELLOW, .max_width = 290, .display = true});
    for (int i = 0; i < COUNT_OF(rows) && age > (i + 1) * TALLY_ROW_TICKS; i++) {
        double y = panel.y + 104 + 44 * i;
        struct text_style style = {.size = TEXT_BODY,
                                   .colour = rows[i].points ? COLOUR_TEXT : COLOUR_MUTED,
                                   .align = ALIGN_LEFT,
                                   .max_width = 190};
        text_draw(canvas, rows[i].label, (struct vec){panel.x + 24, y}, style);
        style.align = ALIGN_RIGHT;
        text_draw_number(canvas, rows[i].points, (struct vec){panel.x + panel.width - 24, y},
                         style);
    }
}

void tanks_draw_messages(const struct scene *scene, const struct canvas *canvas,
                         struct rect field) {
    const struct tanks_state *state = scene->state;
    const struct tanks_content *content = scene->content;
    const struct tanks_view *view = scene->view;
    double scale = field.width / FIELD_SIDE;
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; view->age < NAME_TAG_TICKS && player < MAX_PLAYERS; player++) {
        struct box tank = state->tanks[player].box;
        struct vec at = vec_scale(box_centre(tank), scale);
        double reach = scale * tank.width / UNIT / 2 + 26;
        text_draw_for_player(
            canvas, scene->names[player],
            (struct vec){field.x + clamp(at.x, 26, field.width - 26),
                         field.y + at.y + (player ? -reach : reach)},
            (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)}, player);
    }
    for (int player = 0; state->flag_mode && player < MAX_PLAYERS; player++) {
        // A wreck shows the seconds until it respawns.
        int wait = state->tanks[player].wreck_left;
        struct vec at = vec_scale(box_centre(state->tanks[player].box), scale);
        if (wait > 0 && tanks_respawn_delay(state, content->tuning) > 0) {
            text_draw_number(
                canvas, 1 + (wait - 1) / TICKS_PER_SECOND,
                (struct vec){field.x + at.x, field.y + at.y},
                (struct text_style){.size = TEXT_LARGE, .colour = colour_of_player(player)});
        }
    }
    int tally_age = STAGE_BREAK_TICKS + STAGE_READY_TICKS - state->break_left - TALLY_DELAY;
    if (state->break_left > STAGE_READY_TICKS && tally_age >= 0) {
        draw_tally(state, canvas, rect_centre(field), tally_age);
    } else if (state->break_left > 0 && state->break_left <= STAGE_READY_TICKS) {
        g_autofree char *title = g_strdup_printf(_("STAGE %d"), state->stage + 1);
        hud_draw_call(canvas, title, rect_centre(field), COLOUR_YELLOW,
                      STAGE_READY_TICKS - state->break_left, STAGE_READY_TICKS);
    } else if (view->headline) {
        // The headline sits on the barrier, where it hides little of the fight.
        canvas_push_offset(canvas, (struct vec){rect_centre(field).x, field.y + 22}, 0.6);
        hud_draw_call(canvas, view->headline, (struct vec){0}, view->headline_colour,
                      view->headline_age, HEADLINE_TICKS);
        canvas_pop(canvas);
    }
}
