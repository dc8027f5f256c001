#include "gfx/raster/layer.h"

#include <glib.h>
#include <pixman.h>

#include "gfx/raster/pixel.h"

static pixman_image_t *warp(const struct layer *layer) {
    const struct bitmap *sprite = layer->bitmap;
    const cairo_matrix_t *matrix = &layer->unwarp;
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8r8g8b8, sprite->width, sprite->height,
                                                     sprite->pixels, sprite->width * 4);
    struct pixman_f_transform exact = {
        {{matrix->xx, matrix->xy, matrix->x0}, {matrix->yx, matrix->yy, matrix->y0}, {0, 0, 1}}};
    pixman_transform_t transform;
    if (pixman_transform_from_pixman_f_transform(&transform, &exact)) {
        pixman_image_set_transform(image, &transform);
    }
    pixman_image_set_filter(image, PIXMAN_FILTER_BILINEAR, NULL, 0);
    return image;
}

static void draw_warped(struct layer *layer, const struct target *target, pixman_image_t *image,
                        int thread, struct area area) {
    struct placement placement = layer->placement;
    if (!layer->warped[thread]) {
        pixman_color_t alpha = {.alpha = (uint16_t)(placement.weight << 8)};
        layer->warped[thread] = warp(layer);
        layer->fade[thread] =
            placement.weight < WEIGHT_FULL ? pixman_image_create_solid_fill(&alpha) : NULL;
    }
    pixman_image_composite32(PIXMAN_OP_OVER, layer->warped[thread], layer->fade[thread], image,
                             area.left - placement.x, area.top - placement.y, 0, 0,
                             area.left - target->area.left, area.top - target->area.top,
                             area.right - area.left, area.bottom - area.top);
}

struct area layer_opaque_area(const struct layer *layer) {
    const struct placement *placement = &layer->placement;
    if (layer->kind == LAYER_SPRITE && placement->weight == WEIGHT_FULL && !placement->flip_x &&
        !placement->flip_y) {
        return area_intersect(layer->area,
                              area_moved(layer->bitmap->core, placement->x, placement->y));
    }
    return layer->kind == LAYER_FILL && layer->pixel >= PIXEL_OPAQUE ? layer->area
                                                                     : (struct area){0};
}

void layer_draw(struct layer *layer, const struct target *target, pixman_image_t *image, int thread,
                struct area area) {
    if (layer->kind == LAYER_FILL) {
        blend_fill(target, area, layer->pixel);
    } else if (layer->kind == LAYER_WARPED) {
        draw_warped(layer, target, image, thread, area);
    } else {
        blend_bitmap(target, area, layer->bitmap, &layer->placement);
    }
}

void layer_clear(struct layer *layer) {
    for (int thread = 0; layer->kind == LAYER_WARPED && thread < PARALLEL_THREADS; thread++) {
        g_clear_pointer(&layer->warped[thread], pixman_image_unref);
        g_clear_pointer(&layer->fade[thread], pixman_image_unref);
    }
}
