// Turns each frame's layers into pixels, redrawing only what differs from the frame before.
//
// The picture is a grid of tiles. A tile is redrawn if the layers that show in it are not those
// that did last time, so whoever draws never has to say what has moved.
#pragma once

#include "gfx/raster/layer.h"

struct compositor;

// `surface` is an RGB24 image, which nobody else may draw on.
struct compositor *compositor_create(cairo_surface_t *surface);
void compositor_destroy(struct compositor *compositor);

// Takes over the layer, which goes on top.
void compositor_add(struct compositor *compositor, const struct layer *layer);

// Returns the number of layers that are waiting to be drawn.
int compositor_count(const struct compositor *compositor);

// Draws the layers and forgets them. Returns the region that has changed, which lasts until the
// next call.
const cairo_region_t *compositor_draw(struct compositor *compositor);

// Forgets the layers without drawing them.
void compositor_discard(struct compositor *compositor);

// Makes the next compositor_draw redraw every tile.
void compositor_forget_picture(struct compositor *compositor);
