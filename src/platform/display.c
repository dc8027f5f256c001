#include "platform/display.h"

#include <string.h>
#include <time.h>

void display_destroy(struct display *display) {
    if (display) {
        display->impl->destroy(display);
    }
}

void display_sleep_until(int64_t deadline) {
    struct timespec until = {deadline / 1000000, deadline % 1000000 * 1000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

void display_copy(cairo_surface_t *picture, void *to, int stride) {
    const unsigned char *from = cairo_image_surface_get_data(picture);
    size_t from_stride = cairo_image_surface_get_stride(picture);
    size_t row_bytes = (size_t)cairo_image_surface_get_width(picture) * 4;
    size_t rows = cairo_image_surface_get_height(picture);
    for (size_t row = 0; row < rows; row++) {
        memcpy((char *)to + row * stride, from + row * from_stride, row_bytes);
    }
}
