// Turns each frame's layers into a picture, and finds where it differs from the frame before.
//
// The picture is a grid of tiles. A tile has changed if the layers that show in it are not those
// that did last time, so whoever draws never has to say what has moved.
#pragma once

#include "gfx/raster/layer.h"
#include "gfx/raster/picture.h"

struct compositor;

struct compositor *compositor_create(int width, int height);
void compositor_destroy(struct compositor *compositor);

// Takes over the layer, which goes on top.
void compositor_add(struct compositor *compositor, const struct layer *layer);

// Returns the number of layers that are waiting to be drawn.
int compositor_count(const struct compositor *compositor);

// Returns the picture of the layers, whose bitmaps must be painted. It lasts until the compositor
// is next used, which starts another.
const struct picture *compositor_finish(struct compositor *compositor);

// Says whether pictures may be composed on two threads from now on. A new compositor uses one.
void compositor_allow_second_thread(struct compositor *compositor, bool is_allowed);

// Forgets the layers without drawing them.
void compositor_discard(struct compositor *compositor);

// Makes every tile of the next picture count as changed.
void compositor_forget_picture(struct compositor *compositor);
