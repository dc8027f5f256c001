#include "cabinet/widgets/timing_overlay.h"

#include <glib.h>

#include "base/common.h"
#include "base/language.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    WIDTH = 310,
    ROW_HEIGHT = 30,
    PADDING = 10,
    FIGURE_WIDTH = 84,
};

void timing_overlay_draw(const struct health *health, const struct canvas *canvas) {
    const struct {
        const char *label;
        double figure;
        int decimals;
    } rows[] = {
        {N_("Frames a second"), health->frame_rate, 0},
        {N_("Frame time, ms"), health->frame_ms, 1},
        {N_("Longest, ms"), health->longest_frame_ms, 1},
        {N_("Late frames"), (double)health->late_frames, 0},
        {N_("Input delay, ms"), health->delay_ms, 1},
    };
    struct rect safe = canvas_safe_area(canvas->width);
    struct rect box = {safe.x + safe.width - WIDTH, safe.y, WIDTH,
                       COUNT_OF(rows) * ROW_HEIGHT + PADDING};
    // The box is opaque, so that drawing it adds little to the time that it reports.
    canvas_fill(canvas, box, COLOUR_GROUND, 1);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        double y = box.y + PADDING / 2.0 + (i + 0.5) * ROW_HEIGHT;
        char figure[32];
        g_snprintf(figure, sizeof(figure), "%.*f", rows[i].decimals, rows[i].figure);
        text_draw(canvas, _(rows[i].label), (struct vec){box.x + PADDING, y},
                  (struct text_style){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT,
                                      .max_width = WIDTH - 2 * PADDING - FIGURE_WIDTH});
        text_draw_digits(canvas, figure, (struct vec){box.x + WIDTH - PADDING, y},
                         (struct text_style){TEXT_SMALL, COLOUR_YELLOW, .align = ALIGN_RIGHT});
    }
}
