// Reads a PNG of any colour type and depth, and says in an owner's terms why it cannot.
#pragma once

#include <stdint.h>

#include "config/problems.h"

struct png_picture {
    int width, height;
    uint32_t *pixels; // These are ARGB, and not premultiplied.
};

// The caller frees the pixels with g_free. They are NULL on failure.
bool png_file_read(const char *path, struct png_picture *picture, const struct problem_site *site);
