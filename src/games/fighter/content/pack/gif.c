#include "games/fighter/content/pack/gif.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "games/fighter/content/pack/gif_decoder.h"

enum {
    // Dithering and lossy exports leave a plain colour this uneven in each channel.
    BACKDROP_TOLERANCE = 24,
    // Browsers do not believe a shorter delay, in hundredths of a second.
    SHORTEST_DELAY = 2,
};

static bool is_near(uint32_t pixel, uint32_t colour) {
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(pixel >> shift & 0xff) - (int)(colour >> shift & 0xff)) >
            BACKDROP_TOLERANCE) {
            return false;
        }
    }
    return true;
}

// Returns a copy of the pixels in which the backdrop is clear. A flood from the edges spares the
// same colour within the figure, such as the white of its eyes. The caller frees the copy.
static uint32_t *without_backdrop(const struct gif_picture *picture, uint32_t backdrop) {
    int width = picture->width;
    int area = width * picture->height;
    uint32_t *pixels = g_memdup2(picture->pixels, area * sizeof(*pixels));
    g_autofree int *stack = g_new(int, area);
    int count = 0;
    for (int y = 0; y < picture->height; y++) {
        int step = y == 0 || y == picture->height - 1 ? 1 : MAX(width - 1, 1);
        for (int at = y * width; at < (y + 1) * width; at += step) {
            if (is_near(pixels[at], backdrop)) {
                pixels[at] = 0;
                stack[count++] = at;
            }
        }
    }
    while (count > 0) {
        int at = stack[--count];
        // A step off one side lands on the other side's edge, which the flood starts from anyway.
        const int neighbours[] = {at - width, at + width, at - 1, at + 1};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            int next = neighbours[i];
            if (next >= 0 && next < area && pixels[next] && is_near(pixels[next], backdrop)) {
                pixels[next] = 0;
                stack[count++] = next;
            }
        }
    }
    return pixels;
}

// This is what one picture shows.
struct figure_extent {
    struct box box;
    int area, tip;
    double centre;
};

static struct figure_extent find_extent(const uint32_t *pixels, int width, int height) {
    int left = width, right = 0, top = -1, bottom = 0, tip_top = 0, tip_bottom = 0, area = 0;
    int64_t sum = 0;
    for (int y = 0; y < height; y++) {
        int end = 0;
        for (int x = 0; x < width; x++) {
            if (pixels[y * width + x]) {
                left = MIN(left, x);
                end = x + 1;
                sum += x;
                area++;
            }
        }
        if (end > 0) {
            top = top < 0 ? y : top;
            bottom = y + 1;
            tip_top = end > right ? y : tip_top;
            tip_bottom = end >= right ? y : tip_bottom;
            right = MAX(right, end);
        }
    }
    return area == 0 ? (struct figure_extent){0}
                     : (struct figure_extent){{left, top, right - left, bottom - top},
                                              area,
                                              (tip_top + tip_bottom) / 2,
                                              (double)sum / area + 0.5};
}

// Returns the colour that fills the top and both sides of a picture, round a figure, or else 0.
static uint32_t find_backdrop(const struct gif_picture *picture) {
    uint32_t colour = picture->pixels[0];
    int width = picture->width;
    int matches = 0;
    for (int x = 0; x < width; x++) {
        matches += is_near(picture->pixels[x], colour);
    }
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = picture->pixels + (ptrdiff_t)y * width;
        matches += is_near(row[0], colour) + is_near(row[width - 1], colour);
    }
    if (!colour || matches < 0.9 * (width + 2 * picture->height)) {
        return 0;
    }
    // If little is left, the colour was the figure's own.
    g_autofree uint32_t *rest = without_backdrop(picture, colour);
    return find_extent(rest, width, picture->height).box.height >= picture->height / 4.0 ? colour
                                                                                         : 0;
}

static struct box enclose(struct box a, struct box b) {
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (struct box){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                        MAX(a.y + a.height, b.y + b.height) - y};
}

struct measuring {
    struct gif_source *source;
    struct gif_measures *measures;
    bool lacks_delays, reach_varies;
};

static void measure_picture(void *data, const struct gif_picture *picture) {
    struct measuring *measuring = data;
    struct gif_source *source = measuring->source;
    struct gif_measures *measures = measuring->measures;
    measures->width = picture->width;
    measures->height = picture->height;
    measures->count++;
    measures->duration += picture->delay;
    measuring->lacks_delays |= picture->delay < SHORTEST_DELAY;
    if (source->seeks_backdrop && picture->index == 0) {
        source->backdrop = find_backdrop(picture);
    }
    g_autofree uint32_t *cleared =
        source->backdrop ? without_backdrop(picture, source->backdrop) : NULL;
    struct figure_extent extent =
        find_extent(cleared ? cleared : picture->pixels, picture->width, picture->height);
    if (extent.area == 0) {
        return;
    }
    bool is_first = measures->area == 0;
    if (is_first) {
        measures->all = measures->first = extent.box;
        measures->area = extent.area;
        measures->centre = extent.centre;
    }
    int gain = extent.box.x + extent.box.width - measures->all.x - measures->all.width;
    measuring->reach_varies |= gain != 0;
    if (is_first || gain > 0) {
        measures->furthest = picture->index;
        measures->tip = extent.tip;
    }
    measures->all = enclose(measures->all, extent.box);
    measures->last = extent.box;
    measures->tallest = MAX(measures->tallest, extent.box.height);
}

bool fighter_measure_gif(struct gif_source *source, struct gif_measures *measures,
                         const struct problem_site *site) {
    *measures = (struct gif_measures){0};
    struct measuring measuring = {source, .measures = measures};
    if (!fighter_decode_gif(source->path, source->as_released, measure_picture, &measuring, site)) {
        *measures = (struct gif_measures){0};
        return false;
    }
    measures->duration = measuring.lacks_delays ? 0 : measures->duration;
    measures->furthest = measuring.reach_varies ? measures->furthest : -1;
    return true;
}

static int shrunk(int length, const struct gif_selection *selection) {
    return (length + selection->shrink - 1) / selection->shrink;
}

size_t fighter_gif_picture_size(const struct gif_selection *selection) {
    return sizeof(uint32_t) * shrunk(selection->crop.width, selection) *
           shrunk(selection->crop.height, selection);
}

// Returns the mean of the square of pixels whose corner is at (left, top). Past the crop, all is
// clear.
static uint32_t mean_of_square(const uint32_t *pixels, int width,
                               const struct gif_selection *selection, int left, int top) {
    struct box crop = selection->crop;
    int side = selection->shrink;
    uint32_t sums[4] = {0};
    for (int y = top; y < MIN(top + side, crop.y + crop.height); y++) {
        for (int x = left; x < MIN(left + side, crop.x + crop.width); x++) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += pixels[y * width + x] >> 8 * channel & 0xff;
            }
        }
    }
    uint32_t mean = 0;
    for (int channel = 0; channel < 4; channel++) {
        mean |= sums[channel] / (side * side) << 8 * channel;
    }
    return mean;
}

struct reading {
    struct gif *gif;
    const struct gif_source *source;
    const struct gif_selection *selection;
};

static void keep_picture(void *data, const struct gif_picture *picture) {
    const struct reading *reading = data;
    const struct gif_selection *selection = reading->selection;
    struct gif *gif = reading->gif;
    struct box crop = selection->crop;
    if (gif->count == selection->count || selection->indices[gif->count] != picture->index ||
        crop.x + crop.width > picture->width || crop.y + crop.height > picture->height) {
        return;
    }
    uint32_t backdrop = reading->source->backdrop;
    g_autofree uint32_t *cleared = backdrop ? without_backdrop(picture, backdrop) : NULL;
    const uint32_t *pixels = cleared ? cleared : picture->pixels;
    uint32_t *kept = gif->pictures[gif->count++] = g_malloc(fighter_gif_picture_size(selection));
    for (int y = crop.y; y < crop.y + crop.height; y += selection->shrink) {
        for (int x = crop.x; x < crop.x + crop.width; x += selection->shrink) {
            *kept++ = selection->shrink == 1
                          ? pixels[y * picture->width + x]
                          : mean_of_square(pixels, picture->width, selection, x, y);
        }
    }
}

bool fighter_read_gif(struct gif *gif, const struct gif_source *source,
                      const struct gif_selection *selection) {
    *gif = (struct gif){shrunk(selection->crop.width, selection),
                        .height = shrunk(selection->crop.height, selection)};
    fighter_decode_gif(source->path, source->as_released, keep_picture,
                       &(struct reading){gif, source, selection}, NULL);
    if (gif->count < selection->count) {
        fighter_finish_gif(gif);
        return false;
    }
    return true;
}

void fighter_finish_gif(struct gif *gif) {
    for (int i = 0; i < gif->count; i++) {
        g_free(gif->pictures[i]);
    }
    *gif = (struct gif){0};
}
