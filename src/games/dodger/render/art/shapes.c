#include "games/dodger/render/art/shapes.h"

#include "base/common.h"
#include "games/dodger/rules/vectors.h"
#include "gfx/sprite/paint.h"

enum {
    RING_ARCS = 12,
    ARC_SIDES = 8,
};

// Fills a ring as separate arcs, because one large outline takes twice as long. Each arc runs out
// along the outer edge and back along the inner one.
static void fill_ring(const struct canvas *field, struct vec at, double radius, double width,
                      uint32_t colour, double alpha) {
    for (int arc = 0; arc < RING_ARCS; arc++) {
        struct vec points[2 * (ARC_SIDES + 1)];
        for (int i = 0; i <= ARC_SIDES; i++) {
            double angle = TAU * (arc * ARC_SIDES + i) / (RING_ARCS * ARC_SIDES);
            struct vec out = {cos(angle), sin(angle)};
            points[i] = vec_add(at, vec_scale(out, radius + width / 2));
            points[COUNT_OF(points) - 1 - i] =
                vec_add(at, vec_scale(out, fmax(radius - width / 2, 0)));
        }
        canvas_fill_polygon(field, points, COUNT_OF(points), colour, alpha);
    }
}

void dodger_draw_ring(const struct canvas *field, struct vec at, double radius, uint32_t colour,
                      double strength) {
    fill_ring(field, at, fmax(radius - 7 * strength, 1), 14 * strength, colour, 0.3 * strength);
    fill_ring(field, at, radius, 1 + 3 * strength, colour_light(colour), strength);
}

void dodger_draw_ribbon(const struct canvas *field, const struct vec *points, int count,
                        double width, uint32_t colour, double alpha) {
    struct vec outline[2 * RIBBON_LIMIT];
    for (int step = 0; step < 2 * count; step++) {
        int i = step < count ? step : 2 * count - 1 - step;
        struct vec along =
            vec_sub(points[clamp_int(i + 2, 0, count - 1)], points[clamp_int(i - 2, 0, i)]);
        double half = width / 2 * (1 - (double)i / count) * (step < count ? 1 : -1);
        outline[step] = vec_add(points[i], vec_scale(dodger_perpendicular(vec_unit(along)), half));
    }
    canvas_fill_polygon(field, outline, 2 * count, colour, alpha);
}
