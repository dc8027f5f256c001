#include "cabinet/notices.h"

#include <glib.h>

#include "gfx/paint.h"
#include "gfx/text.h"
#include "gfx/widgets.h"

enum {
    COLOUR_WARNING = 0xff8a3d,
    TICKS_EACH = 7 * TICKS_PER_SECOND,
    // Devices take a moment to come up after power-on.
    FAULT_PATIENCE = 5 * TICKS_PER_SECOND,
};

static const char *const fault_texts[FAULT_COUNT] = {
    [FAULT_NO_CONTROLS] = "No controls found: plug in a stick or a keyboard",
    [FAULT_NO_SOUND] = "No sound card",
};

// In place of the sign, one after the other.
static void draw_problem(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct problems *problems = &cabinet->setup.collection->problems;
    int index = cabinet->page_age / TICKS_EACH % problems->count;
    const struct problem *problem = &problems->list[index];
    g_autofree char *file = g_filename_display_basename(problem->file);
    g_autoptr(GString) where = g_string_new(file);
    if (problem->line > 0) {
        g_string_append_printf(where, ", line %d", problem->line);
    }
    if (problems->count > 1) {
        g_string_append_printf(where, "  (%d of %d)", index + 1, problems->count);
    }

    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    struct rect panel = {safe.x, safe.y, safe.width, tall ? 200 : 118};
    widget_panel(canvas, panel, COLOUR_WARNING);
    text_draw(canvas, where->str, (struct vec){canvas->width / 2, panel.y + 26},
              (struct text_style){
                  .size = TEXT_BODY, .colour = COLOUR_WARNING, .max_width = panel.width - 24});
    text_draw_wrapped(
        canvas, problem->cause,
        (struct rect){panel.x + 14, panel.y + 46, panel.width - 28, panel.height - 52},
        (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
}

void notices_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    if (cabinet->setup.collection->problems.count > 0) {
        draw_problem(cabinet, canvas);
    }
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        if (cabinet->fault_ticks[fault] > FAULT_PATIENCE) {
            struct text_style style = {.size = TEXT_SMALL, .colour = COLOUR_WARNING};
            double room = canvas_safe_area(canvas->width).width;
            double width = fmin(text_width(fault_texts[fault], style.size) + 36, room);
            bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
            struct rect pill = rect_around((struct vec){canvas->width / 2, tall ? 116 : 156}, width,
                                           width < room ? 38 : 66);
            widget_pill(canvas, pill, COLOUR_PANEL);
            text_draw_wrapped(canvas, fault_texts[fault], rect_inset(pill, 3), style);
            return;
        }
    }
}
