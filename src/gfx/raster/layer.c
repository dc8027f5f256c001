#include "gfx/raster/layer.h"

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

static void draw_warped(struct layer *layer, pixman_image_t *whole, struct area area) {
    layer->warped = layer->warped ? layer->warped : warp(layer);
    pixman_color_t alpha = {.alpha = (uint16_t)(layer->weight << 8)};
    pixman_image_t *mask =
        layer->weight < WEIGHT_FULL ? pixman_image_create_solid_fill(&alpha) : NULL;
    pixman_image_composite32(PIXMAN_OP_OVER, layer->warped, mask, whole, area.left - layer->x,
                             area.top - layer->y, 0, 0, area.left, area.top, area.right - area.left,
                             area.bottom - area.top);
    if (mask) {
        pixman_image_unref(mask);
    }
}

struct area layer_opaque_area(const struct layer *layer) {
    if (layer->kind == LAYER_SPRITE && layer->weight == WEIGHT_FULL) {
        return area_intersect(layer->area, area_moved(layer->bitmap->core, layer->x, layer->y));
    }
    return layer->kind == LAYER_FILL && layer->pixel >= PIXEL_OPAQUE ? layer->area
                                                                     : (struct area){0};
}

void layer_draw(struct layer *layer, struct target target, pixman_image_t *whole,
                struct area area) {
    if (layer->kind == LAYER_ALTERED && !layer->altered.rows) {
        layer->altered =
            bitmap_alter(layer->bitmap, layer->flip_x, layer->flip_y, layer->pixel, layer->glare);
    }
    if (layer->kind == LAYER_FILL) {
        blend_fill(target, area, layer->pixel);
    } else if (layer->kind == LAYER_WARPED) {
        draw_warped(layer, whole, area);
    } else {
        blend_bitmap(target, area, layer->kind == LAYER_ALTERED ? &layer->altered : layer->bitmap,
                     layer->x, layer->y, layer->weight);
    }
}

void layer_clear(struct layer *layer) {
    if (layer->altered.rows) {
        bitmap_clear(&layer->altered);
    }
    if (layer->warped) {
        pixman_image_unref(layer->warped);
    }
}
