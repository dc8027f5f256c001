// The screen of tanks: the desert, the field and the HUD.
#include <glib.h>

#include "engine/hud.h"
#include "games/tanks/content/maps.h"
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    NAME_TAG_TICKS = 5 * TICKS_PER_SECOND,
    TALLY_DELAY = 50, // the explosion is seen first
    TALLY_ROW_TICKS = 20,
};

// A plate with no width is not shown.
struct layout {
    struct rect field;
    struct rect panels[MAX_PLAYERS];
    struct rect score, stage, best;
};

static struct layout lay_out(double width) {
    struct rect safe = canvas_safe_area(width);
    struct layout layout = {0};
    enum canvas_shape shape = canvas_shape(width);
    if (shape == SHAPE_TALL) {
        double side = fmin(safe.width, 380);
        double half = safe.width * 0.6;
        layout.field = rect_around((struct vec){width / 2, 388}, side, side);
        layout.score = (struct rect){safe.x, 31, half - 12, 46};
        layout.stage = (struct rect){safe.x + half, 31, safe.width - half, 46};
        layout.panels[0] = (struct rect){safe.x, 90, safe.width, 94};
        layout.panels[1] = (struct rect){safe.x, 592, safe.width, 94};
        return layout;
    }
    double side = fmin(safe.height - 8, safe.width - 284);
    layout.field = rect_around(rect_centre(safe), side, side);
    double gap = shape == SHAPE_WIDE ? 34 : 22;
    double plate = fmin(layout.field.x - safe.x - gap, 230);
    double xs[] = {layout.field.x - gap - plate, layout.field.x + side + gap};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        layout.panels[player] = (struct rect){xs[player], layout.field.y, plate, 362};
    }
    double below = layout.field.y + 382;
    layout.score = (struct rect){xs[0], below, plate, 96};
    layout.stage = (struct rect){xs[1], below, plate, 96};
    layout.best = (struct rect){xs[0], below + 114, plate, shape == SHAPE_WIDE ? 52 : 96};
    return layout;
}

struct rect tanks_field(double canvas_width) {
    return lay_out(canvas_width).field;
}

static void draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct layout *layout) {
    const struct tanks_state *state = scene->state;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tanks_draw_panel(scene, canvas, layout->panels[player], player);
    }
    if (state->campaign) {
        g_autofree char *stage = g_strdup_printf("%d", state->stage + 1);
        hud_draw_score(scene, canvas, layout->score, 0);
        hud_draw_figure(canvas, layout->stage, _("STAGE"), stage, TANKS_COLOUR);
        if (layout->best.width > 0) {
            hud_draw_best(scene, canvas, layout->best);
        }
    } else if (canvas_shape(canvas->width) == SHAPE_TALL) {
        text_draw(canvas, tanks_map_title(tanks_map_of(state, scene->content)),
                  (struct vec){canvas->width / 2, 52},
                  (struct text_style){.size = TEXT_LARGE,
                                      .colour = TANKS_COLOUR,
                                      .max_width = layout->field.width - 20,
                                      .display = true});
    }
}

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

static void draw_calls(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct tanks_state *state = scene->state;
    const struct tanks_view *view = scene->view;
    double scale = field.width / FIELD_SIDE;
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; view->age < NAME_TAG_TICKS && player < MAX_PLAYERS; player++) {
        struct box tank = state->tanks[player].box;
        struct vec at = vec_scale(box_centre(tank), scale);
        double reach = scale * tank.width / UNIT / 2 + 26;
        text_draw(canvas, scene->names[player],
                  (struct vec){field.x + clamp(at.x, 26, field.width - 26),
                               field.y + at.y + (player ? -reach : reach)},
                  (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
    }
    for (int player = 0; state->flag_mode && player < MAX_PLAYERS; player++) {
        // The seconds until a wreck respawns.
        int wait = state->tanks[player].wreck_left;
        struct vec at = vec_scale(box_centre(state->tanks[player].box), scale);
        if (wait > 0 && tanks_respawn_delay(state) > 0) {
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
        g_autofree char *call = g_strdup_printf(_("STAGE %d"), state->stage + 1);
        hud_draw_call(canvas, call, rect_centre(field), COLOUR_YELLOW,
                      STAGE_READY_TICKS - state->break_left, STAGE_READY_TICKS);
    } else if (view->call) {
        // On the barrier, where it hides little of the fight.
        canvas_push_offset(canvas, (struct vec){rect_centre(field).x, field.y + 22}, 0.6);
        hud_draw_call(canvas, view->call, (struct vec){0}, view->call_colour, view->call_age,
                      CALL_TICKS);
        canvas_pop(canvas);
    }
}

// On the menu's card the field fills the width, and scrolls, so that the tanks are large enough.
static struct rect close_up(const struct tanks_view *view, double width) {
    double scale = width / (FIELD_SIDE + 2 * RIM);
    double side = FIELD_SIDE * scale;
    double play = fmax(width - CANVAS_HEIGHT, 0) / 2;
    double shift = clamp(side / 2 - view->focus_y * scale, -play, play);
    return rect_around((struct vec){width / 2, CANVAS_HEIGHT / 2.0 + shift}, side, side);
}

void tanks_draw(const struct scene *scene, const struct canvas *canvas) {
    struct layout layout = lay_out(canvas->width);
    if (scene->preview) {
        layout.field = close_up(scene->view, canvas->width);
    }
    sprite_draw_backdrop(canvas, tanks_paint_desert, 0);
    canvas_push_offset(canvas,
                       vec_add((struct vec){layout.field.x, layout.field.y}, scene->effects->shake),
                       layout.field.width / FIELD_SIDE);
    tanks_draw_field(scene, canvas);
    canvas_pop(canvas);
    if (!scene->preview) {
        draw_hud(scene, canvas, &layout);
        draw_calls(scene, canvas, layout.field);
    }
}
