#include "platform/display.h"

#include <string.h>

void display_begin_frame(struct display *display) {
    if (display->impl->begin_frame) {
        display->impl->begin_frame(display);
    }
}

void display_present(struct display *display, cairo_surface_t *picture,
                     const cairo_region_t *changed) {
    display->impl->present(display, picture, changed);
}

void display_destroy(struct display *display) {
    if (display) {
        display->impl->destroy(display);
    }
}

void display_copy(cairo_surface_t *picture, const cairo_region_t *part, void *to, int stride) {
    const unsigned char *from = cairo_image_surface_get_data(picture);
    size_t from_stride = cairo_image_surface_get_stride(picture);
    int count = cairo_region_num_rectangles(part);
    for (int i = 0; i < count; i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(part, i, &box);
        size_t left = (size_t)box.x * 4;
        for (size_t row = box.y; row < (size_t)box.y + box.height; row++) {
            memcpy((char *)to + row * stride + left, from + row * from_stride + left,
                   (size_t)box.width * 4);
        }
    }
}
