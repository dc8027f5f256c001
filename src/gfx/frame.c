#include "gfx/frame.h"

#include <glib.h>
#include <string.h>

#include "base/log.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

// The sprite cache holds this many frames' worth of pixels.
enum {
    CACHED_FRAMES = 7
};

struct frame {
    struct frame_shape shape;
    cairo_surface_t *surface;
    struct canvas canvas;
    cairo_region_t *changed;
};

struct frame *frame_create(struct frame_shape shape) {
    struct frame *frame = g_new0(struct frame, 1);
    frame->shape = shape;
    frame->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, shape.width, shape.height);
    frame->changed =
        cairo_region_create_rectangle(&(cairo_rectangle_int_t){0, 0, shape.width, shape.height});
    cairo_t *cr = cairo_create(frame->surface);
    paint_source(cr, COLOUR_GROUND, 1);
    cairo_paint(cr);

    // Written out, since sin and cos would be a hair off and lose Cairo's quick paths.
    const cairo_matrix_t turns[] = {
        {1, 0, 0, 1, 0, 0},
        {0, 1, -1, 0, shape.width, 0},
        {-1, 0, 0, -1, shape.width, shape.height},
        {0, -1, 1, 0, 0, shape.height},
    };
    cairo_set_matrix(cr, &turns[shape.rotation / 90]);
    bool sideways = shape.rotation % 180 != 0;
    double width = sideways ? shape.height : shape.width;
    double height = sideways ? shape.width : shape.height;
    struct vec margin = {round(width * shape.margin / 100), round(height * shape.margin / 100)};

    size_t frame_bytes = (size_t)shape.width * shape.height * 4;
    struct canvas screen = {cr, width, sprite_cache_create(CACHED_FRAMES * frame_bytes)};
    struct rect picture = {margin.x, margin.y, width - 2 * margin.x, height - 2 * margin.y};
    frame->canvas = canvas_push(&screen, picture, CANVAS_HEIGHT);
    return frame;
}

void frame_destroy(struct frame *frame) {
    if (frame) {
        sprite_cache_destroy(frame->canvas.sprites);
        cairo_destroy(frame->canvas.cr);
        cairo_surface_destroy(frame->surface);
        cairo_region_destroy(frame->changed);
        g_free(frame);
    }
}

void frame_fit(struct frame **frame, struct frame_shape shape) {
    if (!*frame || memcmp(&(*frame)->shape, &shape, sizeof(shape)) != 0) {
        frame_destroy(*frame);
        *frame = frame_create(shape);
    }
}

const struct canvas *frame_canvas(const struct frame *frame) {
    return &frame->canvas;
}

const cairo_region_t *frame_render(struct frame *frame) {
    return frame->changed;
}

cairo_surface_t *frame_pixels(const struct frame *frame) {
    cairo_surface_flush(frame->surface);
    return frame->surface;
}

struct vec frame_locate(const struct frame *frame, struct vec on_screen) {
    struct vec at = {on_screen.x * frame->shape.width, on_screen.y * frame->shape.height};
    cairo_device_to_user(frame->canvas.cr, &at.x, &at.y);
    return (struct vec){clamp(at.x / frame->canvas.width, 0, 1), clamp(at.y / CANVAS_HEIGHT, 0, 1)};
}

bool frame_save_png(const struct frame *frame, const char *path) {
    bool saved = cairo_surface_write_to_png(frame->surface, path) == CAIRO_STATUS_SUCCESS;
    if (!saved) {
        log_errno("cannot write %s", path);
    }
    return saved;
}
