#include "games/dodger/render/clock.h"

#include <glib.h>

#include "base/common.h"
#include "games/dodger/render/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

void dodger_draw_clock(const struct canvas *canvas, struct rect rect, int ticks, bool framed) {
    int seconds = ticks / TICKS_PER_SECOND;
    int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    // With no frame, a longer time would run into the figures on either side of it.
    g_autofree char *digits =
        framed ? g_strdup_printf("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths)
               : g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    if (framed) {
        widget_panel(canvas, rect, DODGER_COLOUR);
    }
    text_draw_digits(canvas, digits, rect_centre(rect),
                     (struct text_style){.size = framed ? rect.height - 16 : TEXT_SMALL,
                                         .colour = COLOUR_TEXT,
                                         .max_width = framed ? rect.width - 20 : 0});
}
