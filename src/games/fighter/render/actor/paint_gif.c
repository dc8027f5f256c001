#include "games/fighter/render/actor/paint_gif.h"

#include <glib.h>

void fighter_paint_gif(cairo_t *cr, const struct gif *gif, int index, struct rect box,
                       int palette) {
    size_t count = (size_t)gif->width * gif->height;
    g_autofree uint32_t *pixels = g_memdup2(gif->pictures[index], count * sizeof(*pixels));
    for (size_t i = 0; palette && i < count; i++) {
        pixels[i] = (pixels[i] & 0xff00ff00) | (pixels[i] >> 16 & 0xff) | (pixels[i] & 0xff) << 16;
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, gif->width, gif->height, gif->width * 4);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / gif->width, box.height / gif->height);
    cairo_set_source_surface(cr, surface, 0, 0);
    struct vec pixel = {1, 0};
    cairo_user_to_device_distance(cr, &pixel.x, &pixel.y);
    // Pixel art stays crisp when it is enlarged.
    cairo_pattern_set_filter(cairo_get_source(cr),
                             vec_length(pixel) >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}
