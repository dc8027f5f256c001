#include "platform/display.h"

#include <math.h>

void display_begin_frame(struct display *display) {
    if (display->impl->begin_frame) {
        display->impl->begin_frame(display);
    }
}

void display_present(struct display *display, const struct picture *picture) {
    display->impl->present(display, picture);
}

void display_set_poster(struct display *display, cairo_surface_t *poster) {
    if (display->impl->set_poster) {
        display->impl->set_poster(display, poster);
    }
}

void display_draw_poster(cairo_surface_t *poster, cairo_surface_t *target, double aspect) {
    double width = cairo_image_surface_get_width(target);
    double height = cairo_image_surface_get_height(target);
    double poster_width = cairo_image_surface_get_width(poster);
    double poster_height = cairo_image_surface_get_height(poster);
    double width_on_glass = aspect > 0 ? aspect * height : width;
    double scale = fmin(width_on_glass, height) / fmin(poster_width, poster_height);
    cairo_t *cr = cairo_create(target);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    // A boot logo's edge is of one colour, so a plain fill gives the same picture as repeating the
    // edge, as the supervisor does, and is far quicker in Cairo.
    uint32_t edge = *(const uint32_t *)(const void *)cairo_image_surface_get_data(poster);
    cairo_set_source_rgb(cr, (edge >> 16 & 255) / 255.0, (edge >> 8 & 255) / 255.0,
                         (edge & 255) / 255.0);
    cairo_paint(cr);
    cairo_translate(cr, floor(width / 2), floor(height / 2));
    cairo_scale(cr, scale * width / width_on_glass, scale);
    cairo_set_source_surface(cr, poster, -floor(poster_width / 2), -floor(poster_height / 2));
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, -floor(poster_width / 2), -floor(poster_height / 2), poster_width,
                    poster_height);
    cairo_fill(cr);
    cairo_destroy(cr);
}

void display_destroy(struct display *display) {
    if (display) {
        display->impl->destroy(display);
    }
}
