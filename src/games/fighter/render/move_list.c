#include "games/fighter/render/move_list.h"

#include "base/language.h"
#include "games/fighter/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    ICON_SIZE = 28,
    STEP_LIMIT = 3,
};

// Each step is the HELD_ bits of a player who faces right.
struct listed_move {
    const char *name;
    unsigned steps[STEP_LIMIT];
};

static const struct listed_move arcade_moves[] = {
    {N_("Block"), {HELD_LEFT}},
    {N_("Sweep"), {HELD_DOWN | BUTTON_HEAVY}},
    {N_("Uppercut"), {HELD_DOWN | HELD_RIGHT | BUTTON_HEAVY}},
    {N_("Throw, up close"), {HELD_RIGHT | BUTTON_HEAVY}},
    {N_("Special"), {HELD_DOWN, HELD_DOWN | HELD_RIGHT, HELD_RIGHT | BUTTON_LIGHT}},
};

static const struct listed_move classic_moves[] = {
    {N_("Walk"), {HELD_LEFT, HELD_RIGHT}},
    {N_("Jump"), {HELD_UP}},
    {N_("Punch"), {BUTTON_LIGHT}},
};

PAINTER(fighter_arrow_sprite, struct arrow_params) {
    unsigned held = params->directions;
    cairo_rotate(cr, atan2(!!(held & HELD_DOWN) - !!(held & HELD_UP),
                           !!(held & HELD_RIGHT) - !!(held & HELD_LEFT)));
    if (held) {
        path_svg(cr, "M -10 -4 L 0 -4 0 -10 11 0 0 10 0 4 -10 4 Z");
    } else {
        path_circle(cr, 0, 0, 3);
    }
    paint_solid(cr, COLOUR_TEXT, 2, 0);
}

// Draws an icon for the direction and each button, from `at` rightward. Returns the next icon's x.
static double draw_input(const struct canvas *canvas, unsigned held, struct vec at) {
    if (held & HELD_DIRECTIONS || !held) {
        struct sprite arrow =
            fighter_arrow_sprite(rect_around((struct vec){0}, ICON_SIZE, ICON_SIZE),
                                 (struct arrow_params){held & HELD_DIRECTIONS});
        sprite_draw(canvas, &arrow, at);
        at.x += ICON_SIZE;
    }
    for (int control = CONTROL_BUTTON1; control <= CONTROL_BUTTON4; control++) {
        if (held & 1U << control) {
            widget_control(canvas, at, ICON_SIZE + 2, (enum control)control);
            at.x += ICON_SIZE;
        }
    }
    return at.x;
}

void fighter_draw_move_list(const struct scene *scene, const struct canvas *canvas,
                            struct rect box) {
    bool full = ((const struct fighter_content *)scene->content)->tuning.full_moves;
    const struct listed_move *moves = full ? arcade_moves : classic_moves;
    int count = full ? COUNT_OF(arcade_moves) : COUNT_OF(classic_moves);
    widget_panel(canvas, box, COLOUR_EDGE);
    for (int row = 0; row < count; row++) {
        struct vec at = {box.x + 18, box.y + 8 + (box.height - 16) * (row + 0.5) / count};
        text_draw(canvas, _(moves[row].name), at,
                  (struct text_style){.size = TEXT_SMALL + 2,
                                      .colour = COLOUR_TEXT,
                                      .align = ALIGN_LEFT,
                                      .max_width = box.width - 160});
        at.x = box.x + box.width - 4 * ICON_SIZE - 4;
        for (int step = 0; step < STEP_LIMIT && moves[row].steps[step]; step++) {
            at.x = draw_input(canvas, moves[row].steps[step], at);
        }
    }
}

void fighter_draw_input_history(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_view *view = scene->view;
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int rows = tall ? 3 : HISTORY_LIMIT;
    for (int row = 0; row < rows && view->history[row].ticks > 0; row++) {
        struct vec at = tall ? (struct vec){safe.x + 30 + row * 124, 214}
                             : (struct vec){safe.x + 34, 320 + row * (ICON_SIZE + 4)};
        canvas_fill(canvas, (struct rect){at.x - 32, at.y - 15, 120, 30}, COLOUR_INK, 0.55);
        text_draw_number(
            canvas, view->history[row].ticks, at,
            (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_RIGHT});
        draw_input(canvas, view->history[row].held, (struct vec){at.x + 20, at.y});
    }
    if (!tall) {
        bool full = ((const struct fighter_content *)scene->content)->tuning.full_moves;
        fighter_draw_move_list(scene, canvas,
                               (struct rect){canvas->width / 2 - 160, 126, 320, full ? 160 : 104});
    }
}

void fighter_draw_box(const struct canvas *field, struct box box, uint32_t colour) {
    if (box.width <= 0) {
        return;
    }
    struct vec corner = field_point(box.x, box.y);
    struct rect rect = {corner.x, corner.y, (double)box.width / SUBUNITS,
                        (double)box.height / SUBUNITS};
    canvas_fill(field, rect, colour, 0.18);
    for (int far = 0; far <= 1; far++) {
        canvas_fill(field, (struct rect){rect.x + far * (rect.width - 3), rect.y, 3, rect.height},
                    colour, 1);
        canvas_fill(field, (struct rect){rect.x, rect.y + far * (rect.height - 3), rect.width, 3},
                    colour, 1);
    }
}
