// Decodes an animated GIF into the whole pictures that a browser would show. Like a browser, it
// shows what it can of a file that breaks the format's rules.
#pragma once

#include <stdint.h>

#include "config/problems.h"

enum {
    GIF_FILE_MIB = 32,
    GIF_FILE_SIDE_LIMIT = 2048,
    GIF_FILE_PICTURE_LIMIT = 1000,
    GIF_FILE_MEGAPIXELS = 64, // This limits all of a file's pictures together.
};

struct gif_picture {
    const uint32_t *pixels; // A pixel is 0xAARRGGBB, or 0 where nothing shows.
    int width, height, index;
    int delay; // In hundredths of a second.
};

typedef void gif_visitor(void *data, const struct gif_picture *picture);

// Visits each picture in turn. Returns false, and reports why, if the file shows nothing or is past
// a limit; lesser damage is a warning. `site` may be NULL.
//
// Release 0.1.0 clipped a first picture that is larger than the file's stated size, and took
// disposal mode 4 for "keep". `as_released` does the same, so that its packs look as they did.
bool fighter_decode_gif(const char *path, bool as_released, gif_visitor *visit, void *data,
                        const struct problem_site *site);

// Returns the longer side that a GIF's header states, or -1 if there is no such header.
int fighter_gif_stated_side(const char *path);
