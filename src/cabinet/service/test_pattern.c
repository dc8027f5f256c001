#include "cabinet/service/test_pattern.h"

#include "base/common.h"
#include "cabinet/widgets/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    GRID = 60,
    RAMP_STEPS = 16,
    RAMP_HEIGHT = 24,
};

static void paint_ramps(cairo_t *cr, struct rect box) {
    static const uint32_t colours[] = {TEST_PATTERN_RED, TEST_PATTERN_GREEN, TEST_PATTERN_BLUE,
                                       COLOUR_WHITE};
    for (int ramp = 0; ramp < COUNT_OF(colours); ramp++) {
        for (int step = 0; step < RAMP_STEPS; step++) {
            cairo_rectangle(cr, box.x + step * box.width / RAMP_STEPS, box.y + ramp * RAMP_HEIGHT,
                            box.width / RAMP_STEPS + 1, RAMP_HEIGHT);
            paint_fill(cr, colour_mix(COLOUR_BLACK, colours[ramp], (step + 1.0) / RAMP_STEPS), 1);
        }
    }
}

PLAIN_PAINTER(cabinet_test_pattern_sprite) {
    struct rect whole = sprite->box;
    struct vec centre = rect_centre(whole);
    paint_source(cr, COLOUR_BLACK, 1);
    cairo_paint(cr);
    for (int line = -20; line <= 20; line++) {
        cairo_move_to(cr, centre.x + line * GRID, 0);
        cairo_rel_line_to(cr, 0, whole.height);
        cairo_move_to(cr, 0, centre.y + line * GRID);
        cairo_rel_line_to(cr, whole.width, 0);
    }
    paint_stroke(cr, TEST_PATTERN_GRID, 1, 2);
    path_circle(cr, centre.x, centre.y, fmin(centre.x, centre.y) - 8);
    for (int corner = 0; corner < 4; corner++) {
        path_circle(cr, corner & 1 ? whole.width - 46 : 46, corner & 2 ? whole.height - 46 : 46,
                    36);
    }
    paint_stroke(cr, COLOUR_WHITE, 1, 3);
    double width = fmin(whole.width - 190, 640);
    paint_ramps(cr, (struct rect){centre.x - width / 2, 40, width, 0});
    // The triangle points to the top of the picture.
    cairo_move_to(cr, centre.x, 604);
    cairo_rel_line_to(cr, 40, 70);
    cairo_rel_line_to(cr, -80, 0);
    paint_fill(cr, COLOUR_YELLOW, 1);
    cairo_rectangle(cr, 0, 0, whole.width, whole.height);
    paint_stroke(cr, COLOUR_YELLOW, 1, 12);
}

void test_pattern_draw(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, cabinet_test_pattern_sprite(canvas_whole(canvas->width)));
}
