#include "games/fighter/render/actor/smear.h"

#include "gfx/sprite/paint.h"

enum {
    STEPS = 16,
    NOSE_STEPS = 10,
    OUTLINE_POINTS = 2 * STEPS + 1,
    BAND_COUNT = 3,
};

// A swing is the way that a limb's tip has come, around the limb's root.
struct swing {
    struct vec root, tip;
    double turn;   // In degrees, from the tip back to where it started.
    double shrink; // The tip started this many times as far from the root.
    double size;
    bool straight;
};

static struct swing find_swing(const struct fighter_figure *figure,
                               const struct figure_picture *picture) {
    int limb = picture->striking;
    struct vec root = fighter_solve_skeleton(&figure->bones, &picture->pose).limbs[limb].root;
    struct vec tip = fighter_reach(figure, &picture->pose, limb);
    struct vec now = vec_sub(tip, root);
    struct vec before = vec_sub(picture->swing, root);
    double turn = remainder(atan2(before.y, before.x) - atan2(now.y, now.x), TAU) * 360 / TAU;
    double shrink = vec_length(before) / fmax(vec_length(now), 1);
    int arc = picture->pose.arc;
    turn = arc ? -arc : turn;
    return (struct swing){root,
                          tip,
                          clamp(turn, -140, 140),
                          clamp(shrink, 0.8, 1),
                          picture->smear == SMEAR_GLOW ? 1.35 : 1,
                          fabs(turn) < 35 || (!arc && shrink < 0.55)};
}

// Returns a point on the edge of a band. `back` runs from 0 at the tip to 1 at the far end, and
// `across` from -1 on the inner edge to 1 on the outer.
static struct vec band_point(const struct swing *swing, double back, double across, double width) {
    struct vec arm = vec_sub(swing->tip, swing->root);
    struct vec point;
    if (swing->straight) {
        struct vec way = vec_unit(arm);
        // The cone has a round nose, and its tail is a comb of speed lines.
        int tooth = (int)lround(back * STEPS) - NOSE_STEPS;
        double nose = back * STEPS / NOSE_STEPS;
        double spread = tooth <= 0 ? nose : 1 - (double)tooth / (STEPS - NOSE_STEPS);
        double length = tooth <= 0 ? 130 * nose * nose * nose : tooth % 2 ? 70 : 130 + 9 * tooth;
        double half = 50 * width * swing->size * spread;
        double along = 20 * width - length * swing->size * (0.6 + 0.4 * width);
        point = vec_add(vec_add(swing->tip, vec_scale(way, along)),
                        vec_scale((struct vec){-way.y, way.x}, across * half));
    } else {
        double depth = 0.5 * width * swing->size * (1 - back) * (1 - back * 0.4);
        double radius = lerp(1, swing->shrink, back) + (across > 0 ? 0.1 : -1) * depth;
        point = vec_add(swing->root, vec_scale(fighter_rotate(arm, swing->turn * back), radius));
    }
    return (struct vec){point.x, fmin(point.y, 0)};
}

static struct vec outline_point(const struct swing *swing, int index, double width) {
    int step = index - STEPS;
    return band_point(swing, 1 - (double)abs(step) / STEPS, step < 0 ? 1 : -1, width);
}

void fighter_paint_smear(cairo_t *cr, const struct fighter_figure *figure,
                         const struct figure_picture *picture, int palette) {
    if (picture->smear == SMEAR_NONE) {
        return;
    }
    struct swing swing = find_swing(figure, picture);
    uint32_t glow = figure->palettes[palette][figure->glow];
    bool glows = picture->smear == SMEAR_GLOW;
    const uint32_t colours[BAND_COUNT] = {COLOUR_WHITE,
                                          colour_mix(glow, COLOUR_WHITE, glows ? 0.55 : 0.9),
                                          colour_mix(glow, COLOUR_WHITE, glows ? 0 : 0.7)};
    const double widths[BAND_COUNT] = {swing.straight ? 0.5 : 0.25, swing.straight ? 0.75 : 0.58,
                                       1};
    for (int band = 0; band < BAND_COUNT; band++) {
        for (int i = 0; i < OUTLINE_POINTS; i++) {
            struct vec at = outline_point(&swing, i, widths[band]);
            cairo_line_to(cr, at.x, at.y);
        }
        paint_fill(cr, colours[band], glows ? 1 - 0.12 * band : 0.95 - 0.3 * band);
    }
}

struct rect fighter_smear_bounds(const struct fighter_figure *figure,
                                 const struct figure_picture *picture) {
    struct swing swing = find_swing(figure, picture);
    struct vec low = swing.tip;
    struct vec high = low;
    for (int i = 0; picture->smear != SMEAR_NONE && i < OUTLINE_POINTS; i++) {
        struct vec at = outline_point(&swing, i, 1);
        low = (struct vec){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (struct vec){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return (struct rect){low.x, low.y, high.x - low.x, high.y - low.y};
}
