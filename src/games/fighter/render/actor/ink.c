#include "games/fighter/render/actor/ink.h"

#include "games/fighter/render/palette.h"
#include "gfx/canvas.h"
#include "gfx/sprite/paint.h"

enum {
    SAMPLE_LIMIT = 800,
    JOINT = 50,
};

static const struct vec to_light = {0.55, -0.83};

struct contour {
    struct vec points[SAMPLE_LIMIT];
    double weights[SAMPLE_LIMIT]; // These scale the outline's width at each point.
    int count;
};

struct brush {
    cairo_t *cr;
    const struct fighter_figure *figure;
    const struct placement *placement;
    int palette;
};

struct vec fighter_place_point(const struct placement *placement, struct vec point) {
    double x = point.x;
    if (placement->slide != 0) {
        double chest = clamp(point.y / 20, 0, 1) * clamp((130 - point.y) / 80, 0, 1);
        x += placement->slide * chest * fmax(0, 1 - x * x / (placement->girth * placement->girth));
    }
    x *= placement->scale_x;
    double along = point.y - (placement->bends ? JOINT : 0);
    double y = along * (along < 0 ? placement->upper : placement->lower);
    double angle = placement->angle;
    if (placement->creases && x * placement->bend < 0) {
        // Inside an elbow or a knee, the two halves meet in a crease and do not cross.
        double crease = fmin(fabs(x * tan(placement->bend / 2)), 0.7 * JOINT * placement->upper);
        y = along < 0 ? fmin(y, -crease) : fmax(y, crease);
        angle += along < 0 ? 0 : placement->bend;
    } else if (placement->bends) {
        double share = clamp(0.5 + along / (2 * placement->softness), 0, 1);
        angle += placement->bend * share * share * (3 - 2 * share);
    }
    double s = sin(angle);
    double c = cos(angle);
    return vec_add(placement->pivot, (struct vec){x * c - y * s, x * s + y * c});
}

static struct vec tangent(const struct knot *knots, int count, int i, bool closed) {
    if (knots[i].corner || (!closed && (i == 0 || i == count - 1))) {
        return (struct vec){0};
    }
    struct vec in = vec_unit(vec_sub(knots[i].at, knots[(i + count - 1) % count].at));
    struct vec out = vec_unit(vec_sub(knots[(i + 1) % count].at, knots[i].at));
    return vec_unit(vec_add(in, out));
}

static void add_sample(struct contour *contour, const struct placement *placement, struct vec at) {
    struct vec placed = fighter_place_point(placement, at);
    int count = contour->count;
    // A crease gathers points in one place, where they would have no direction.
    if (count < SAMPLE_LIMIT &&
        (count == 0 || vec_length(vec_sub(placed, contour->points[count - 1])) > 0.2)) {
        contour->weights[count] = placement->grows ? clamp((at.y + 9) / 12, 0.4, 1) : 1;
        contour->points[contour->count++] = placed;
    }
}

// Traces a smooth curve through the knots, in short straight pieces so that it can be bent.
static void trace(struct contour *contour, const struct brush *brush, const struct shape *shape) {
    const struct knot *knots = &g_array_index(brush->figure->knots, struct knot, shape->first);
    bool closed = shape->kind != SHAPE_LINE;
    struct vec pixels = {1, 0};
    cairo_user_to_device_distance(brush->cr, &pixels.x, &pixels.y);
    double fineness = 0.34 * sqrt(vec_length(pixels) * fabs(brush->placement->scale_x));
    contour->count = 0;
    for (int i = 0; i < shape->count - !closed; i++) {
        int next = (i + 1) % shape->count;
        struct vec a = knots[i].at;
        struct vec d = knots[next].at;
        double length = vec_length(vec_sub(d, a));
        struct vec b =
            vec_add(a, vec_scale(tangent(knots, shape->count, i, closed), length * 0.36));
        struct vec c =
            vec_sub(d, vec_scale(tangent(knots, shape->count, next, closed), length * 0.36));
        int pieces = clamp_int((int)(length * fineness), 3, 16);
        if (closed && knots[i].corner && knots[next].corner && !brush->placement->bends) {
            pieces = 1;
        }
        for (int piece = 0; piece < pieces; piece++) {
            double t = (double)piece / pieces;
            struct vec middle = vec_lerp(b, c, t);
            add_sample(contour, brush->placement,
                       vec_lerp(vec_lerp(vec_lerp(a, b, t), middle, t),
                                vec_lerp(middle, vec_lerp(c, d, t), t), t));
        }
    }
    if (!closed) {
        add_sample(contour, brush->placement, knots[shape->count - 1].at);
    }
}

static void path_contour(cairo_t *cr, const struct contour *contour, double towards_light) {
    struct vec shift = vec_scale(to_light, towards_light);
    cairo_new_sub_path(cr);
    for (int i = 0; i < contour->count; i++) {
        cairo_line_to(cr, contour->points[i].x + shift.x, contour->points[i].y + shift.y);
    }
    cairo_close_path(cr);
}

static struct vec normal(struct vec from, struct vec to) {
    struct vec way = vec_unit(vec_sub(to, from));
    return (struct vec){way.y, -way.x};
}

// Returns the area, which is positive if the contour runs clockwise.
static double area(const struct contour *contour) {
    double sum = 0;
    for (int i = 0; i < contour->count; i++) {
        struct vec a = contour->points[i];
        struct vec b = contour->points[(i + 1) % contour->count];
        sum += a.x * b.y - a.y * b.x;
    }
    return sum / 2;
}

// Fills the shape grown by an outline, which is thicker on the side away from the light.
static void fill_outline(cairo_t *cr, const struct contour *contour, double width) {
    int count = contour->count;
    double outward = area(contour) > 0 ? 1 : -1;
    for (int i = 0; i < count; i++) {
        struct vec at = contour->points[i];
        struct vec before = normal(contour->points[(i + count - 1) % count], at);
        struct vec sum = vec_add(before, normal(at, contour->points[(i + 1) % count]));
        struct vec out = vec_scale(vec_unit(sum), outward);
        double mitre = fmin(2 / fmax(vec_length(sum), 0.1), 2.2);
        double swell = 1 - 0.3 * (out.x * to_light.x + out.y * to_light.y);
        at = vec_add(at, vec_scale(out, width * mitre * swell * contour->weights[i]));
        cairo_line_to(cr, at.x, at.y);
    }
    paint_fill(cr, INK_OUTLINE, 1);
}

// Makes the path of a stroke that is thick in the middle and pointed at the ends.
static void path_brush_stroke(cairo_t *cr, const struct contour *contour, double width) {
    int last = contour->count - 1;
    for (int step = 0; step < 2 * last; step++) {
        int i = step <= last ? step : 2 * last - step;
        double t = (double)i / last;
        double half = (step <= last ? 1 : -1) * width * sqrt(t * (1 - t));
        struct vec out = normal(contour->points[MAX(i - 1, 0)], contour->points[MIN(i + 1, last)]);
        struct vec at = vec_add(contour->points[i], vec_scale(out, half));
        cairo_line_to(cr, at.x, at.y);
    }
}

static uint32_t colour_of(const struct brush *brush, const struct shape *shape) {
    uint32_t colour = brush->figure->palettes[brush->palette][shape->colour];
    colour = colour_mix(colour, shape->tone > 0 ? INK_LIGHTER_TONE : INK_DARKER_TONE,
                        0.3 * abs(shape->tone));
    return colour_mix(colour, INK_FAR_LIMB, brush->placement->far ? 0.1 : 0);
}

static void fill_shadow(cairo_t *cr) {
    paint_fill(cr, INK_SHADOW, 0.33);
}

// Clips to a box around the current path. The box is of whole pixels, so the clip costs nothing.
static void clip_around(cairo_t *cr) {
    struct vec low;
    struct vec high;
    cairo_matrix_t matrix;
    cairo_path_extents(cr, &low.x, &low.y, &high.x, &high.y);
    cairo_get_matrix(cr, &matrix);
    struct rect box = rect_inset(
        canvas_pixels(&matrix, (struct rect){low.x, low.y, high.x - low.x, high.y - low.y}), -1);
    cairo_new_path(cr);
    cairo_identity_matrix(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    cairo_set_matrix(cr, &matrix);
}

// Darkens what has been painted behind the shape. Cairo fills with ATOP one row at a time, which is
// slow, so the shadow is made as a mask and applied at one go.
static void cast_shadow(cairo_t *cr, const struct contour *contour) {
    cairo_save(cr);
    path_contour(cr, contour, -7);
    clip_around(cr);
    cairo_push_group_with_content(cr, CAIRO_CONTENT_ALPHA);
    path_contour(cr, contour, -7);
    paint_fill(cr, INK_CAST_SHADOW, 1);
    cairo_pattern_t *mask = cairo_pop_group(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    paint_source(cr, INK_CAST_SHADOW, 0.3);
    cairo_mask(cr, mask);
    cairo_pattern_destroy(mask);
    cairo_restore(cr);
}

static bool is_clipped(const struct shape *shape) {
    return shape->kind == SHAPE_PATCH || shape->kind == SHAPE_TINT || shape->kind == SHAPE_SHADE;
}

static void paint_clipped_shape(const struct brush *brush, const struct shape *shape) {
    struct contour contour;
    trace(&contour, brush, shape);
    if (shape->kind == SHAPE_PATCH) {
        fill_outline(brush->cr, &contour, 1.2);
    }
    path_contour(brush->cr, &contour, 0);
    if (shape->kind == SHAPE_SHADE) {
        fill_shadow(brush->cr);
    } else {
        paint_fill(brush->cr, colour_of(brush, shape), 1);
    }
}

// Paints a shape, and the `clipped` shapes after it that are clipped to it.
static void paint_outlined_shape(const struct brush *brush, const struct shape *shape,
                                 int clipped) {
    cairo_t *cr = brush->cr;
    struct contour contour;
    trace(&contour, brush, shape);
    bool solid = shape->kind == SHAPE_SOLID;
    double depth = fmin(sqrt(fabs(area(&contour))) * 0.16, 11) * shape->width;
    if (solid && brush->placement->casts && depth > 3) {
        cast_shadow(cr, &contour);
    }
    fill_outline(cr, &contour, solid ? 2.4 : 1.1);
    path_contour(cr, &contour, 0);
    if (!solid && clipped == 0) {
        paint_fill(cr, colour_of(brush, shape), 1);
        return;
    }
    // Filling the shape with a group is several times quicker than clipping to it.
    cairo_save(cr);
    clip_around(cr);
    cairo_push_group(cr);
    paint_source(cr, colour_of(brush, shape), 1);
    cairo_paint(cr);
    for (int i = 1; i <= clipped; i++) {
        paint_clipped_shape(brush, shape + i);
    }
    if (solid) {
        // What a shifted copy leaves uncovered is a crescent on one side.
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        path_contour(cr, &contour, 0);
        path_contour(cr, &contour, depth);
        fill_shadow(cr);
        path_contour(cr, &contour, 0);
        path_contour(cr, &contour, -2.6);
        paint_fill(cr, INK_HIGHLIGHT, 0.3);
    }
    cairo_pop_group_to_source(cr);
    path_contour(cr, &contour, 0);
    cairo_fill(cr);
    cairo_restore(cr);
}

void fighter_ink_shapes(cairo_t *cr, const struct fighter_figure *figure, const GArray *shapes,
                        const struct placement *placement, int palette) {
    struct brush brush = {cr, figure, placement, palette};
    for (guint i = 0; i < shapes->len; i++) {
        const struct shape *shape = &g_array_index(shapes, struct shape, i);
        if (shape->kind == SHAPE_SOLID || shape->kind == SHAPE_PLAIN) {
            int clipped = 0;
            while (i + 1 < shapes->len && is_clipped(shape + clipped + 1)) {
                clipped++;
                i++;
            }
            paint_outlined_shape(&brush, shape, clipped);
            continue;
        }
        struct contour contour;
        trace(&contour, &brush, shape);
        if (shape->kind == SHAPE_LINE) {
            path_brush_stroke(cr, &contour, shape->width);
        } else {
            path_contour(cr, &contour, 0);
        }
        paint_fill(cr, colour_of(&brush, shape), 1);
    }
}
