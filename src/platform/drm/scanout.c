#include "platform/drm/scanout.h"

#include <glib.h>
#include <string.h>

#include "platform/display.h"

cairo_region_t *scanout_damage(struct scanout scanout, cairo_surface_t *picture,
                               const cairo_region_t *changed) {
    cairo_region_t *damage = cairo_region_create();
    for (int i = 0; i < cairo_region_num_rectangles(changed); i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(changed, i, &box);
        int top = MAX(box.y - scanout.softens, 0);
        int bottom =
            MIN(box.y + box.height + scanout.softens, cairo_image_surface_get_height(picture));
        cairo_region_union_rectangle(
            damage,
            &(cairo_rectangle_int_t){box.x * scanout.across, top * scanout.down,
                                     box.width * scanout.across, (bottom - top) * scanout.down});
    }
    return damage;
}

static const uint32_t *row_of(cairo_surface_t *picture, int y) {
    size_t row = CLAMP(y, 0, cairo_image_surface_get_height(picture) - 1);
    return (const void *)(cairo_image_surface_get_data(picture) +
                          row * cairo_image_surface_get_stride(picture));
}

// Returns the mean of each channel.
static uint32_t average(uint32_t a, uint32_t b) {
    return (a & b) + (((a ^ b) & ~0x01010101U) >> 1);
}

// Makes the buffer's pixels from `left` on, out of the picture's row `y`.
static void make_row(struct scanout scanout, cairo_surface_t *picture, int y, int left,
                     uint32_t *pixels, int count) {
    const uint32_t *row = row_of(picture, y);
    const uint32_t *above = row_of(picture, y - 1);
    const uint32_t *below = row_of(picture, y + 1);
    int last = cairo_image_surface_get_width(picture) - 1;
    for (int done = 0, from = left / scanout.across; done < count; from++) {
        int x = MIN(from, last);
        uint32_t pixel = scanout.softens ? average(row[x], average(above[x], below[x])) : row[x];
        for (int end = MIN((from + 1) * scanout.across - left, count); done < end; done++) {
            pixels[done] = pixel;
        }
    }
}

void scanout_copy(struct scanout scanout, cairo_surface_t *picture, const cairo_region_t *part,
                  void *buffer, int stride) {
    if (scanout.across == 1 && scanout.down == 1 && !scanout.softens) {
        display_copy(picture, part, buffer, stride);
        return;
    }
    g_autofree uint32_t *pixels = g_malloc0(stride);
    for (int i = 0; i < cairo_region_num_rectangles(part); i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(part, i, &box);
        for (int y = box.y; y < box.y + box.height; y++) {
            if (y == box.y || y % scanout.down == 0) {
                make_row(scanout, picture, y / scanout.down, box.x, pixels, box.width);
            }
            memcpy((char *)buffer + (size_t)y * stride + (size_t)box.x * 4, pixels,
                   (size_t)box.width * 4);
        }
    }
}
