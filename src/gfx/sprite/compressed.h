// Compresses a painted bitmap into one block of bytes, which takes a fifth of the room. That is the
// form in which sprites wait in memory and are kept on disk. Any thread may call these.
#pragma once

#include <glib.h>

#include "gfx/raster/bitmap.h"

GBytes *bitmap_compress(const struct bitmap *bitmap);

// Returns the room that the block says its bitmap takes.
size_t bitmap_decompressed_bytes(GBytes *bytes);

// Fills in a bitmap that has only its size and opacity. Returns false, and leaves it so, unless the
// bytes hold a bitmap of that size that is safe to draw.
bool bitmap_decompress(struct bitmap *bitmap, GBytes *bytes);

// Gives this thread the memory that it needs to decompress, which it otherwise takes at first use.
void bitmap_prepare_to_decompress(void);
