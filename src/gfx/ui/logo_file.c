// Turns an owner's logo.png into a struct logo.
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "config/folder.h"
#include "gfx/palette.h"
#include "gfx/raster/png_file.h"
#include "gfx/ui/logo.h"

enum {
    // A logo is shrunk to fit this, which is as large as it is shown at 1920x1080.
    KEPT_WIDTH = 1200,
    KEPT_HEIGHT = 600,
    // Channels that differ by no more than this are the same, since a logo has often been a JPEG.
    TOLERANCE = 12,
    DARK = 72,
};

static int channel(uint32_t pixel, int index) {
    return (int)(pixel >> 8 * index & 0xff);
}

static int alpha(uint32_t pixel) {
    return channel(pixel, 3);
}

static bool looks_same(uint32_t a, uint32_t b) {
    for (int i = 0; i < 4; i++) {
        if (abs(channel(a, i) - channel(b, i)) > TOLERANCE) {
            return alpha(a) <= TOLERANCE && alpha(b) <= TOLERANCE;
        }
    }
    return true;
}

static uint32_t pixel_at(const struct png_picture *picture, int x, int y) {
    return picture->pixels[(size_t)y * picture->width + x];
}

// Returns the solid colour that all four corners have, or else transparent.
static uint32_t find_background(const struct png_picture *picture) {
    uint32_t first = pixel_at(picture, 0, 0);
    for (int corner = 1; corner < 4; corner++) {
        if (!looks_same(first, pixel_at(picture, corner % 2 * (picture->width - 1),
                                        corner / 2 * (picture->height - 1)))) {
            return 0;
        }
    }
    return alpha(first) == 0xff ? first : 0;
}

struct crop {
    int left, top, right, bottom; // The last two are just outside it.
};

static struct crop find_content(const struct png_picture *picture, uint32_t background) {
    struct crop crop = {picture->width, picture->height, 0, 0};
    for (int y = 0; y < picture->height; y++) {
        int left = 0;
        int right = picture->width;
        while (left < right && looks_same(pixel_at(picture, left, y), background)) {
            left++;
        }
        while (left < right && looks_same(pixel_at(picture, right - 1, y), background)) {
            right--;
        }
        if (left < right) {
            crop = (struct crop){MIN(crop.left, left), MIN(crop.top, y), MAX(crop.right, right),
                                 y + 1};
        }
    }
    return crop;
}

// Returns the mean of some pixels, premultiplied.
static uint32_t average(const struct png_picture *picture, struct crop block) {
    uint64_t sums[4] = {0};
    for (int y = block.top; y < block.bottom; y++) {
        for (int x = block.left; x < block.right; x++) {
            uint32_t pixel = pixel_at(picture, x, y);
            for (int i = 0; i < 4; i++) {
                sums[i] += (uint64_t)alpha(pixel) * (i == 3 ? 0xff : channel(pixel, i));
            }
        }
    }
    uint64_t full = (uint64_t)0xff * (block.right - block.left) * (block.bottom - block.top);
    uint32_t mean = 0;
    for (int i = 0; i < 4; i++) {
        mean |= (uint32_t)((sums[i] + full / 2) / full) << 8 * i;
    }
    return mean;
}

static int divide_up(int number, int by) {
    return (number + by - 1) / by;
}

static struct logo *shrink(const struct png_picture *picture, struct crop crop) {
    int width = crop.right - crop.left;
    int height = crop.bottom - crop.top;
    int step = MAX(divide_up(width, KEPT_WIDTH), divide_up(height, KEPT_HEIGHT));
    struct logo *logo = g_new(struct logo, 1);
    *logo = (struct logo){.width = divide_up(width, step), .height = divide_up(height, step)};
    logo->pixels = g_new(uint32_t, (size_t)logo->width * logo->height);
    struct hash hash = hash_start();
    for (int i = 0; i < logo->width * logo->height; i++) {
        int left = crop.left + i % logo->width * step;
        int top = crop.top + i / logo->width * step;
        logo->pixels[i] = average(picture, (struct crop){left, top, MIN(left + step, crop.right),
                                                         MIN(top + step, crop.bottom)});
        hash_int(&hash, logo->pixels[i]);
    }
    logo->hash = hash.value;
    return logo;
}

static bool is_dark(uint32_t pixel) {
    int brightness = (3 * channel(pixel, 2) + 6 * channel(pixel, 1) + channel(pixel, 0)) / 10;
    return brightness * 0xff < DARK * alpha(pixel);
}

// Returns true for a logo that was made for white paper: much of it is dark, and so is much of
// its outline. Light letters on a dark shape, or inside a thin dark line, show as they are.
static bool needs_light_plate(const struct logo *logo) {
    int solid = 0;
    int dark = 0;
    int edges = 0;
    int dark_edges = 0;
    for (int i = 0; i < logo->width * logo->height; i++) {
        if (alpha(logo->pixels[i]) >= 0x80) {
            bool is_edge = i % logo->width == 0 || alpha(logo->pixels[i - 1]) < 0x80;
            solid++;
            dark += is_dark(logo->pixels[i]);
            edges += is_edge;
            dark_edges += is_edge && is_dark(logo->pixels[i]);
        }
    }
    return dark_edges * 2 > edges && (dark * 2 > solid || dark_edges * 10 < edges * 9);
}

static struct logo *logo_of(const struct png_picture *picture, const struct problem_site *site) {
    uint32_t background = find_background(picture);
    struct crop crop = find_content(picture, background);
    if (crop.right == 0 && !background) {
        problems_report(site, "the picture is wholly transparent, so there is nothing to show");
        return NULL;
    }
    if (crop.right == 0) {
        crop = (struct crop){0, 0, picture->width, picture->height};
    }
    struct logo *logo = shrink(picture, crop);
    logo->has_plate = background || needs_light_plate(logo);
    logo->plate_colour = background ? background & COLOUR_WHITE : COLOUR_TEXT;
    return logo;
}

// Windows hides a name's ending, so a logo easily ends up as logo.jpg or logo.png.png.
static void report_misnamed(const char *folder, struct problems *problems) {
    static const char *const names[] = {"logo.png.png", "logo.png.jpg", "logo.jpg", "logo.jpeg",
                                        "logo.gif",     "logo.bmp",     "logo.svg", "logo.webp"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        g_autofree char *path = folder_find(folder, names[i]);
        if (path) {
            problems_note(PROBLEM_UNUSED, &(struct problem_site){problems, .file = path},
                          i == 0 ? "not used, because its name has .png twice; call it logo.png"
                                 : "not used, because a logo must be a PNG; save it as logo.png");
        }
    }
}

struct logo *logo_read(const char *folder, struct problems *problems) {
    g_autofree char *path = folder_find(folder, "logo.png");
    if (!path) {
        report_misnamed(folder, problems);
        return NULL;
    }
    struct problem_site site = {problems, .file = path};
    struct png_picture picture;
    struct logo *logo = png_file_read(path, &picture, &site) ? logo_of(&picture, &site) : NULL;
    g_free(picture.pixels);
    return logo;
}

void logo_destroy(struct logo *logo) {
    if (logo) {
        g_free(logo->pixels);
        g_free(logo);
    }
}
