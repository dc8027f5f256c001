#include "gfx/canvas.h"

#include <glib.h>

#include "gfx/easel.h"
#include "gfx/raster/pixel.h"
#include "gfx/raster/polygon.h"

enum canvas_shape canvas_shape(double width) {
    return width >= 1140 ? SHAPE_WIDE : width >= 800 ? SHAPE_BOX : SHAPE_TALL;
}

struct rect canvas_whole(double width) {
    return (struct rect){0, 0, width, CANVAS_HEIGHT};
}

struct rect canvas_safe_area(double width) {
    return rect_around(rect_centre(canvas_whole(width)), width * 0.92, CANVAS_HEIGHT * 0.92);
}

struct rect canvas_pixels(const cairo_matrix_t *matrix, struct rect rect) {
    struct vec low = {INFINITY, INFINITY};
    struct vec high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        struct vec at = {rect.x + (corner & 1) * rect.width, rect.y + (corner >> 1) * rect.height};
        cairo_matrix_transform_point(matrix, &at.x, &at.y);
        low = (struct vec){fmin(low.x, round(at.x)), fmin(low.y, round(at.y))};
        high = (struct vec){fmax(high.x, round(at.x)), fmax(high.y, round(at.y))};
    }
    return (struct rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

struct vec canvas_to_screen(const struct canvas *canvas, struct vec at) {
    const cairo_matrix_t *matrix = &easel_view(canvas->easel)->matrix;
    return (struct vec){matrix->xx * at.x + matrix->xy * at.y + matrix->x0,
                        matrix->yx * at.x + matrix->yy * at.y + matrix->y0};
}

static struct area visible_part(const struct canvas *canvas, struct rect rect) {
    return easel_cut(canvas->easel, canvas_pixels(&easel_view(canvas->easel)->matrix, rect));
}

struct canvas canvas_push(const struct canvas *canvas, struct rect window, double height) {
    double scale = window.height / height;
    canvas_push_offset(canvas, (struct vec){window.x, window.y}, scale);
    easel_view(canvas->easel)->clip =
        visible_part(canvas, (struct rect){0, 0, window.width / scale, height});
    return (struct canvas){canvas->easel, window.width / scale, canvas->ahead};
}

void canvas_push_offset(const struct canvas *canvas, struct vec offset, double scale) {
    struct easel *easel = canvas->easel;
    g_assert(easel->depth + 1 < EASEL_DEPTH_LIMIT);
    struct view view = *easel_view(easel);
    cairo_matrix_translate(&view.matrix, offset.x, offset.y);
    cairo_matrix_scale(&view.matrix, scale, scale);
    // With the origin on a pixel, what is drawn inside keeps its shape as the whole moves.
    view.matrix.x0 = round(view.matrix.x0);
    view.matrix.y0 = round(view.matrix.y0);
    easel->views[++easel->depth] = view;
}

void canvas_pop(const struct canvas *canvas) {
    g_assert(canvas->easel->depth > 0);
    canvas->easel->depth--;
}

void canvas_fill(const struct canvas *canvas, struct rect rect, uint32_t colour, double alpha) {
    uint32_t pixel = pixel_of(colour, alpha);
    if (canvas->ahead || !pixel || rect.width <= 0 || rect.height <= 0) {
        return;
    }
    struct layer layer = {LAYER_FILL, visible_part(canvas, rect), layer_identify(4, pixel),
                          .pixel = pixel};
    if (!area_is_empty(layer.area)) {
        compositor_add(canvas->easel->compositor, &layer);
    }
}

void canvas_fill_polygon(const struct canvas *canvas, const struct vec *points, int count,
                         uint32_t colour, double alpha) {
    uint32_t pixel = pixel_of(colour, alpha);
    if (canvas->ahead || !pixel || count < 3) {
        return;
    }
    g_autofree struct vec *corners = g_new(struct vec, count);
    struct vec low = {INFINITY, INFINITY};
    struct vec high = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        struct vec at = corners[i] = canvas_to_screen(canvas, points[i]);
        low = (struct vec){MIN(low.x, at.x), MIN(low.y, at.y)};
        high = (struct vec){MAX(high.x, at.x), MAX(high.y, at.y)};
    }
    struct area area = easel_cut(
        canvas->easel, (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1});
    if (!area_is_empty(area)) {
        const struct polygon *polygon =
            polygons_fill(canvas->easel->polygons, corners, count, area, pixel);
        compositor_add(canvas->easel->compositor,
                       &(struct layer){LAYER_SHAPE, area, polygon->identity, .x = area.left,
                                       .y = area.top, .part = PIXEL_WHOLE,
                                       .bitmap = &polygon->bitmap});
    }
}
