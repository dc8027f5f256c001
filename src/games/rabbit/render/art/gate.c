#include "games/rabbit/render/art/gate.h"

#include "base/common.h"
#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/rules/field.h"
#include "gfx/ui/text.h"

void rabbit_paint_lanes(cairo_t *cr, bool see_through) {
    // The tint is multiplied in, so that a bright sky behind gives a deep colour and not grey.
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
    double top = see_through ? 370 : -60;
    cairo_rectangle(cr, -2, top, RABBIT_WIDTH + 4, HOLE_Y + 10 - top);
    paint_gradient(cr, see_through ? COLOUR_WHITE : LANES_TOP,
                   see_through ? SEE_THROUGH_LANES_BOTTOM : LANES_BOTTOM);
    cairo_restore(cr);
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        struct rect banner = {lane * LANE_WIDTH + 4, -60, LANE_WIDTH - 8, HOLE_Y + 66};
        path_rounded(cr, banner, 12);
        paint_fill(cr, LANE_FILL, see_through ? 0 : 0.45);
        path_rounded(cr, banner, 12);
        paint_stroke(cr, see_through ? SEE_THROUGH_LANE_EDGE : PAPER_GOLD, 0.55, 1.6);
        for (int y = 110 + lane % 2 * 55; y < STRIKE_Y - 40; y += 110) {
            paper_path_petals(cr, lane_centre(lane), y, 17, 8);
        }
        paint_fill(cr, PAPER_GOLD, 0.09);
    }
}

void rabbit_paint_pillar(cairo_t *cr, double x, enum couplet couplet) {
    // These mean "The jade rabbit greets the spring", "Red plum tells of luck" and "Peace the whole
    // year round".
    static const char *const couplets[][5] = {{"玉", "兔", "迎", "新", "春"},
                                              {"红", "梅", "报", "吉", "祥"},
                                              {"四", "季", "保", "平", "安"}};
    double half = PILLAR_WIDTH / 2.0;
    cairo_rectangle(cr, x - half + 2, -20, PILLAR_WIDTH - 4, 670);
    paint_solid(cr, PAPER_RED, 2.4, 9);
    if (couplet == NO_COUPLET) {
        return;
    }
    path_rounded(cr, (struct rect){x - half, 196, PILLAR_WIDTH, 226}, 4);
    paint_solid(cr, PAPER_GOLD, 2.2, 3);
    for (int i = 0; i < 5; i++) {
        text_path(cr, couplets[couplet][i], (struct vec){x - 1, 225 + i * 42}, 28);
    }
    paint_fill(cr, PAPER_CRIMSON, 1);
    static const double rosettes[] = {104, 134, 164, 456, 486, 516, 546, 576};
    for (int i = 0; i < COUNT_OF(rosettes); i++) {
        paper_path_petals(cr, x - 1, rosettes[i], 8, 4);
    }
    paint_fill(cr, PAPER_GOLD, 1);
    path_rounded(cr, (struct rect){x - half, 616, PILLAR_WIDTH, 14}, 4);
    paint_solid(cr, PAPER_GOLD, 2.2, 3);
    path_rounded(cr, (struct rect){x - half - 2, 630, PILLAR_WIDTH + 4, 32}, 8);
    paint_solid(cr, PAPER_CRIMSON, 2.4, 5);
}

PLAIN_PAINTER(rabbit_roof_sprite) {
    double left = sprite->box.x + 44;
    double right = sprite->box.x + sprite->box.width - 44;
    double middle = (left + right) / 2;
    cairo_rectangle(cr, left + 4, 14, right - left - 8, 22);
    paint_solid(cr, PAPER_RED, 2.4, 4);
    int teeth = (int)((right - left - 8) / 14);
    for (int i = 0; i < teeth; i++) {
        path_star(cr, middle + (i - (teeth - 1) / 2.0) * 14, 29, 4.5, 2.2, 4);
    }
    paint_fill(cr, PAPER_GOLD, 1);

    cairo_move_to(cr, left + 6, -20);
    cairo_curve_to(cr, left - 4, 4, left - 22, 6, left - 40, -2);
    cairo_curve_to(cr, left - 34, 16, left - 16, 18, left, 18);
    cairo_line_to(cr, right, 18);
    cairo_curve_to(cr, right + 16, 18, right + 34, 16, right + 40, -2);
    cairo_curve_to(cr, right + 22, 6, right + 4, 4, right - 6, -20);
    cairo_close_path(cr);
    paint_solid(cr, PAPER_GOLD, 2.6, 4);
    int tiles = (int)((right - left) / 18);
    for (int i = 0; i <= tiles; i++) {
        double x = lerp(left, right, (double)i / tiles);
        cairo_move_to(cr, lerp(x, middle, 0.06), -20);
        cairo_line_to(cr, x, 14);
        paint_stroke(cr, ROOF_TILE_GAP, 1, 3);
        path_circle(cr, x, 16, 5);
        paint_solid(cr, PAPER_GOLD, 1.6, 2);
    }
}

struct sprite rabbit_roof(int fields) {
    double width = fields * (RABBIT_WIDTH + PILLAR_WIDTH) + PILLAR_WIDTH + 96;
    return rabbit_roof_sprite((struct rect){-PILLAR_WIDTH - 48, -22, width, 62});
}
