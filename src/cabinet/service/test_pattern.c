#include "cabinet/service/test_pattern.h"

#include "base/common.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    GRID = 60,
    RAMP_STEPS = 16,
    RAMP_HEIGHT = 24,
};

static void paint_ramps(cairo_t *cr, struct rect box) {
    static const uint32_t colours[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
    for (int ramp = 0; ramp < COUNT_OF(colours); ramp++) {
        for (int step = 0; step < RAMP_STEPS; step++) {
            cairo_rectangle(cr, box.x + step * box.width / RAMP_STEPS, box.y + ramp * RAMP_HEIGHT,
                            box.width / RAMP_STEPS + 1, RAMP_HEIGHT);
            paint_fill(cr, colour_mix(0, colours[ramp], (step + 1.0) / RAMP_STEPS), 1);
        }
    }
}

static void paint_pattern(cairo_t *cr, const struct sprite *sprite) {
    struct rect whole = sprite->box;
    struct vec centre = rect_centre(whole);
    paint_source(cr, 0, 1);
    cairo_paint(cr);
    for (int line = -20; line <= 20; line++) {
        cairo_move_to(cr, centre.x + line * GRID, 0);
        cairo_rel_line_to(cr, 0, whole.height);
        cairo_move_to(cr, 0, centre.y + line * GRID);
        cairo_rel_line_to(cr, whole.width, 0);
    }
    paint_stroke(cr, 0x909090, 1, 2);
    path_circle(cr, centre.x, centre.y, fmin(centre.x, centre.y) - 8);
    for (int corner = 0; corner < 4; corner++) {
        path_circle(cr, corner & 1 ? whole.width - 46 : 46, corner & 2 ? whole.height - 46 : 46,
                    36);
    }
    paint_stroke(cr, COLOUR_WHITE, 1, 3);
    double width = fmin(whole.width - 190, 640);
    paint_ramps(cr, (struct rect){centre.x - width / 2, 40, width, 0});
    // This way up.
    cairo_move_to(cr, centre.x, 604);
    cairo_rel_line_to(cr, 40, 70);
    cairo_rel_line_to(cr, -80, 0);
    paint_fill(cr, COLOUR_YELLOW, 1);
    cairo_rectangle(cr, 0, 0, whole.width, whole.height);
    paint_stroke(cr, COLOUR_YELLOW, 1, 12);
}

void test_pattern_draw(const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, paint_pattern, 0);
}
