#include "gfx/canvas.h"

#include "gfx/paint.h"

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

// Cairo is far slower with edges that fall inside pixels.
static void path_whole_pixels(cairo_t *cr, struct rect rect) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    struct rect pixels = canvas_pixels(&matrix, rect);
    cairo_identity_matrix(cr);
    cairo_rectangle(cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_set_matrix(cr, &matrix);
}

struct canvas canvas_push(const struct canvas *canvas, struct rect window, double height) {
    double scale = window.height / height;
    canvas_push_offset(canvas, (struct vec){window.x, window.y}, scale);
    path_whole_pixels(canvas->cr, (struct rect){0, 0, window.width / scale, height});
    cairo_clip(canvas->cr);
    return (struct canvas){canvas->cr, window.width / scale, canvas->sprites};
}

void canvas_push_offset(const struct canvas *canvas, struct vec offset, double scale) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, offset.x, offset.y);
    cairo_scale(canvas->cr, scale, scale);
    // With the origin on a pixel, what is drawn inside keeps its shape as the whole moves.
    cairo_matrix_t matrix;
    cairo_get_matrix(canvas->cr, &matrix);
    matrix.x0 = round(matrix.x0);
    matrix.y0 = round(matrix.y0);
    cairo_set_matrix(canvas->cr, &matrix);
}

void canvas_pop(const struct canvas *canvas) {
    cairo_restore(canvas->cr);
}

void canvas_fill(const struct canvas *canvas, struct rect rect, uint32_t colour, double alpha) {
    if (alpha > 0 && rect.width > 0 && rect.height > 0) {
        path_whole_pixels(canvas->cr, rect);
        paint_fill(canvas->cr, colour, alpha);
    }
}
