// Reads a GIF in two passes. The first measures what its pictures show, so that the second can keep
// only the part, the pictures and the detail that are needed.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "config/problems.h"
#include "games/fighter/rules/moves.h"

// These limit what is kept. gif_decoder.h has the limits of a file.
enum {
    GIF_SIDE_LIMIT = 640,
    GIF_PICTURE_LIMIT = 100,
};

struct gif {
    int width, height, count;
    // A pixel is 0xAARRGGBB with premultiplied alpha, so it is 0 where nothing shows.
    uint32_t *pictures[GIF_PICTURE_LIMIT];
};

struct gif_source {
    const char *path;
    bool as_released;    // See fighter_decode_gif.
    uint32_t backdrop;   // If this is not 0, that colour is cleared from the edges inwards.
    bool seeks_backdrop; // The first pass sets `backdrop` if the figure stands on a plain colour.
};

// The boxes hold the pixels that show, and have no size if none do.
struct gif_measures {
    int width, height, count;
    int duration; // In hundredths of a second, or 0 if the pictures have no usable delays.
    struct box all, first, last; // Blank pictures count as neither first nor last.
    int tallest;                 // The greatest height that one picture shows.
    int area;                    // The number of pixels that show in the first,
    double centre;               // and their mean x.
    int furthest;                // This picture reaches furthest right, or is -1 if all are equal.
    int tip;                     // It does so at this y.
};

// Says what to keep of a file.
struct gif_selection {
    struct box crop;
    int shrink; // A square of this side becomes one pixel.
    int count;
    int indices[GIF_PICTURE_LIMIT]; // These are the pictures, in rising order.
};

// Returns false, and reports why, if the file is bad or past a limit.
bool fighter_measure_gif(struct gif_source *source, struct gif_measures *measures,
                         const struct problem_site *site);

// Returns the bytes that each picture of a selection takes.
size_t fighter_gif_picture_size(const struct gif_selection *selection);

// Returns false, with nothing kept, if the file has changed since it was measured.
bool fighter_read_gif(struct gif *gif, const struct gif_source *source,
                      const struct gif_selection *selection);

// Frees the pictures.
void fighter_finish_gif(struct gif *gif);
