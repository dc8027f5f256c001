#include "gfx/frame.h"

#include <glib.h>

#include "base/build_id.h"
#include "base/log.h"
#include "gfx/draw_context.h"
#include "gfx/raster/polygon.h"
#include "gfx/ui/small_text.h"

// The sprite cache holds this many frames' worth of pixels. With a disk, it has no need to keep
// compressed copies too.
enum {
    CACHED_FRAMES = 5,
    CACHED_FRAMES_WITH_DISK = 3,
};

// A card's data partition has 256 MiB, and the store needs a few of them.
static const struct disk_limits disk_limits = {.size = 160 << 20, .reserve = 64 << 20};

struct frame {
    struct frame_shape shape;
    cairo_surface_t *surface; // This is NULL until frame_render.
    struct draw_context context;
    struct canvas canvas;
};

static size_t bytes_of(struct frame_shape shape) {
    return (size_t)shape.width * shape.height * sizeof(uint32_t);
}

struct frame *frame_create(struct frame_shape shape) {
    struct frame *frame = g_new0(struct frame, 1);
    frame->shape = shape;
    frame->context.compositor = compositor_create(shape.width, shape.height);
    frame->context.polygons = polygons_create();
    frame->context.sprites = sprite_cache_create(CACHED_FRAMES * bytes_of(shape));

    // The matrices are written out, because sin and cos would be inexact and lose Cairo's fast
    // paths.
    const cairo_matrix_t rotations[] = {
        {1, 0, 0, 1, 0, 0},
        {0, 1, -1, 0, shape.width, 0},
        {-1, 0, 0, -1, shape.width, shape.height},
        {0, -1, 1, 0, 0, shape.height},
    };
    *context_viewport(&frame->context) = (struct viewport){
        rotations[shape.rotation / 90], .clip = {0, 0, shape.width, shape.height}};
    bool sideways = shape.rotation % 180 != 0;
    double width = sideways ? shape.height : shape.width;
    double height = sideways ? shape.width : shape.height;
    struct vec margin = {round(width * shape.margin / 100), round(height * shape.margin / 100)};

    // Pixels that are not square are made so, by stretching the screen's own horizontal axis.
    double stretch = shape.aspect > 0 ? shape.aspect * shape.height / shape.width : 1;
    struct vec unit = {sideways ? 1 : stretch, sideways ? stretch : 1};
    cairo_matrix_scale(&context_viewport(&frame->context)->matrix, 1 / unit.x, 1 / unit.y);

    struct canvas screen = {&frame->context, .width = width * unit.x};
    struct rect picture = {margin.x * unit.x, margin.y * unit.y, (width - 2 * margin.x) * unit.x,
                           (height - 2 * margin.y) * unit.y};
    frame->canvas = canvas_push(&screen, picture, CANVAS_HEIGHT);
    return frame;
}

void frame_destroy(struct frame *frame) {
    if (frame) {
        compositor_destroy(frame->context.compositor);
        sprite_cache_destroy(frame->context.sprites);
        polygons_destroy(frame->context.polygons);
        cairo_surface_destroy(frame->surface);
        g_free(frame);
    }
}

static bool same_shape(struct frame_shape a, struct frame_shape b) {
    return a.width == b.width && a.height == b.height && a.rotation == b.rotation &&
           a.margin == b.margin && a.aspect == b.aspect;
}

void frame_fit(struct frame **frame, struct frame_shape shape) {
    if (!*frame || !same_shape((*frame)->shape, shape)) {
        frame_destroy(*frame);
        *frame = frame_create(shape);
        small_text_set_screen(frame_canvas(*frame));
    }
}

// The cache's name stands for all that decides a sprite's pixels and is not in its key. The font
// and the art are inside the program.
static struct disk_cache *open_disk_cache(const char *folder, struct frame_shape shape) {
    struct hash name = hash_start();
    HASH_REALS(&name, shape.width, shape.height, shape.rotation, shape.margin, shape.aspect);
    if (!build_id_hash(&name, (const char *[]){"libcairo", "libpixman", "libfreetype", NULL})) {
        log_line("cannot keep sprites in %s: the program was linked with no build id", folder);
        return NULL;
    }
    return disk_cache_open(folder, name.value, disk_limits);
}

void frame_set_real_time(struct frame *frame, const char *cache_folder) {
    if (!sprite_cache_is_real_time(frame->context.sprites)) {
        struct disk_cache *disk = cache_folder ? open_disk_cache(cache_folder, frame->shape) : NULL;
        size_t frames = disk ? CACHED_FRAMES_WITH_DISK : CACHED_FRAMES;
        sprite_cache_set_real_time(frame->context.sprites, disk, frames * bytes_of(frame->shape));
    }
}

const struct canvas *frame_canvas(const struct frame *frame) {
    return &frame->canvas;
}

const struct picture *frame_finish(struct frame *frame) {
    // Every canvas_push except the frame's own must have had its canvas_pop.
    g_assert(frame->context.depth == 1);
    sprite_cache_finish(frame->context.sprites);
    // A thread that lost its processor to a painter would keep the frame waiting.
    compositor_allow_second_thread(frame->context.compositor,
                                   sprite_cache_leaves_a_processor(frame->context.sprites));
    const struct picture *picture = compositor_finish(frame->context.compositor);
    polygons_end_frame(frame->context.polygons);
    return picture;
}

const cairo_region_t *frame_render(struct frame *frame) {
    const struct picture *picture = frame_finish(frame);
    if (!frame->surface) {
        frame->surface =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, picture->width, picture->height);
    }
    picture_copy(picture, picture->changed, cairo_image_surface_get_data(frame->surface),
                 cairo_image_surface_get_stride(frame->surface));
    cairo_surface_mark_dirty(frame->surface);
    return picture->changed;
}

void frame_forget_picture(struct frame *frame) {
    compositor_forget_picture(frame->context.compositor);
}

int frame_discard(struct frame *frame) {
    int count = compositor_count(frame->context.compositor);
    compositor_discard(frame->context.compositor);
    polygons_end_frame(frame->context.polygons);
    return count;
}

struct sprite_cache *frame_sprites(const struct frame *frame) {
    return frame->context.sprites;
}

cairo_surface_t *frame_pixels(const struct frame *frame) {
    return frame->surface;
}

struct vec frame_locate(const struct frame *frame, struct vec on_screen) {
    struct vec at = {on_screen.x * frame->shape.width, on_screen.y * frame->shape.height};
    cairo_matrix_t to_canvas = context_viewport(frame->canvas.context)->matrix;
    cairo_matrix_invert(&to_canvas);
    cairo_matrix_transform_point(&to_canvas, &at.x, &at.y);
    return (struct vec){clamp(at.x / frame->canvas.width, 0, 1), clamp(at.y / CANVAS_HEIGHT, 0, 1)};
}

bool frame_save_png(const struct frame *frame, const char *path) {
    bool saved = cairo_surface_write_to_png(frame->surface, path) == CAIRO_STATUS_SUCCESS;
    if (!saved) {
        log_errno("cannot write %s", path);
    }
    return saved;
}
