// Moves and inputs, written as arrows and buttons.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    SIGN = 28,
    STEP_LIMIT = 3,
};

struct recipe {
    const char *name;
    unsigned steps[STEP_LIMIT];
};

static const struct recipe arcade_recipes[] = {
    {N_("Block"), {HELD_LEFT}},
    {N_("Sweep"), {HELD_DOWN | BUTTON_HEAVY}},
    {N_("Uppercut"), {HELD_DOWN | HELD_RIGHT | BUTTON_HEAVY}},
    {N_("Throw, up close"), {HELD_RIGHT | BUTTON_HEAVY}},
    {N_("Special"), {HELD_DOWN, HELD_DOWN | HELD_RIGHT, HELD_RIGHT | BUTTON_LIGHT}},
};

static const struct recipe classic_recipes[] = {
    {N_("Walk"), {HELD_LEFT, HELD_RIGHT}},
    {N_("Jump"), {HELD_UP}},
    {N_("Punch"), {BUTTON_LIGHT}},
};

static void paint_arrow(cairo_t *cr, const struct sprite *sprite) {
    int held = sprite->variant;
    cairo_rotate(cr, atan2(!!(held & HELD_DOWN) - !!(held & HELD_UP),
                           !!(held & HELD_RIGHT) - !!(held & HELD_LEFT)));
    if (held) {
        path_svg(cr, "M -10 -4 L 0 -4 0 -10 11 0 0 10 0 4 -10 4 Z");
    } else {
        path_circle(cr, 0, 0, 3);
    }
    paint_solid(cr, COLOUR_TEXT, 2, 0);
}

// From `at` to the right. Returns where the next sign goes.
static double draw_signs(const struct canvas *canvas, unsigned held, struct vec at) {
    if (held & HELD_DIRECTIONS || !held) {
        struct sprite arrow = {paint_arrow, rect_around((struct vec){0}, SIGN, SIGN),
                               .variant = (int)(held & HELD_DIRECTIONS)};
        sprite_draw(canvas, &arrow, at);
        at.x += SIGN;
    }
    for (int control = CONTROL_BUTTON1; control <= CONTROL_BUTTON4; control++) {
        if (held & 1U << control) {
            widget_control(canvas, at, SIGN + 2, (enum control)control);
            at.x += SIGN;
        }
    }
    return at.x;
}

void fighter_draw_move_list(const struct scene *scene, const struct canvas *canvas,
                            struct rect box) {
    bool full = ((const struct fighter_content *)scene->content)->rules.full_moves;
    const struct recipe *recipes = full ? arcade_recipes : classic_recipes;
    int count = full ? COUNT_OF(arcade_recipes) : COUNT_OF(classic_recipes);
    widget_panel(canvas, box, COLOUR_EDGE);
    for (int row = 0; row < count; row++) {
        struct vec at = {box.x + 18, box.y + 8 + (box.height - 16) * (row + 0.5) / count};
        text_draw(canvas, _(recipes[row].name), at,
                  (struct text_style){.size = TEXT_SMALL + 2,
                                      .colour = COLOUR_TEXT,
                                      .align = ALIGN_LEFT,
                                      .max_width = box.width - 160});
        at.x = box.x + box.width - 4 * SIGN - 4;
        for (int step = 0; step < STEP_LIMIT && recipes[row].steps[step]; step++) {
            at.x = draw_signs(canvas, recipes[row].steps[step], at);
        }
    }
}

void fighter_draw_history(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_view *view = scene->view;
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    int rows = tall ? 3 : HISTORY_LIMIT;
    for (int row = 0; row < rows && view->history[row].ticks > 0; row++) {
        struct vec at = tall ? (struct vec){safe.x + 30 + row * 124, 214}
                             : (struct vec){safe.x + 34, 320 + row * (SIGN + 4)};
        canvas_fill(canvas, (struct rect){at.x - 32, at.y - 15, 120, 30}, COLOUR_INK, 0.55);
        text_draw_number(
            canvas, view->history[row].ticks, at,
            (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_RIGHT});
        draw_signs(canvas, view->history[row].held, (struct vec){at.x + 20, at.y});
    }
    if (!tall) {
        bool full = ((const struct fighter_content *)scene->content)->rules.full_moves;
        fighter_draw_move_list(scene, canvas,
                               (struct rect){canvas->width / 2 - 160, 126, 320, full ? 160 : 104});
    }
}
