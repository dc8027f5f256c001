// Copies a picture into the buffer that a screen shows, which may have more pixels than it has.
#pragma once

#include <cairo.h>
#include <stdbool.h>

struct scanout {
    int across, down; // Each pixel of the picture is repeated this many times.
    // Each row is mixed with its neighbours. On an interlaced screen, a thin line is otherwise in
    // only one of the two fields, and flickers.
    bool softens;
};

// Returns the part of the buffer that a change to this part of the picture alters. The caller
// destroys it.
cairo_region_t *scanout_damage(struct scanout scanout, cairo_surface_t *picture,
                               const cairo_region_t *changed);

// Fills a part of the buffer, which has 4 bytes a pixel and `stride` bytes a row, and is never
// read. Pixels beyond the picture repeat its edge.
void scanout_copy(struct scanout scanout, cairo_surface_t *picture, const cairo_region_t *part,
                  void *buffer, int stride);
