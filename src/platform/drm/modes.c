#include "platform/drm/modes.h"

#include <libxcvt/libxcvt.h>
#include <math.h>
#include <stdlib.h>

#include "base/common.h"

enum {
    // Beyond 1080p, drawing on the processor is too slow.
    PIXEL_LIMIT = 1920 * 1080,
    SYNC_HIGH = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_PVSYNC,
    SYNC_LOW = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC,
};

// Televisions and old monitors want these VESA and CTA timings exactly, not a formula's.
static const drmModeModeInfo standard_modes[] = {
    {25175, 640, 656, 752, 800, 0, 480, 490, 492, 525, .flags = SYNC_LOW},
    {40000, 800, 840, 968, 1056, 0, 600, 601, 605, 628, .flags = SYNC_HIGH},
    {65000, 1024, 1048, 1184, 1344, 0, 768, 771, 777, 806, .flags = SYNC_LOW},
    {74250, 1280, 1390, 1430, 1650, 0, 720, 725, 730, 750, .flags = SYNC_HIGH},
    {148500, 1920, 2008, 2052, 2200, 0, 1080, 1084, 1089, 1125, .flags = SYNC_HIGH},
};

int modes_pixels(const drmModeModeInfo *mode) {
    return mode->hdisplay * mode->vdisplay;
}

double modes_hertz(const drmModeModeInfo *mode) {
    double frames = mode->clock * 1000.0 / fmax((double)mode->htotal * mode->vtotal, 1);
    return mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 * frames : frames;
}

static bool matches(const drmModeModeInfo *mode, struct screen_mode wanted) {
    return mode->hdisplay == wanted.width && mode->vdisplay == wanted.height &&
           (wanted.hertz == 0 || fabs(modes_hertz(mode) - wanted.hertz) < 0.5);
}

static drmModeModeInfo calculate_cvt(struct screen_mode wanted) {
    // The formula needs a width that is a multiple of 8. The extra pixels go into the blanking.
    struct libxcvt_mode_info *cvt = libxcvt_gen_mode_info((wanted.width + 7) / 8 * 8, wanted.height,
                                                          (float)wanted.hertz, false, false);
    drmModeModeInfo mode = {
        .clock = (uint32_t)cvt->dot_clock,
        .hdisplay = (uint16_t)wanted.width,
        .hsync_start = cvt->hsync_start,
        .hsync_end = cvt->hsync_end,
        .htotal = cvt->htotal,
        .vdisplay = (uint16_t)wanted.height,
        .vsync_start = cvt->vsync_start,
        .vsync_end = cvt->vsync_end,
        .vtotal = cvt->vtotal,
        .flags = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_PVSYNC,
    };
    free(cvt);
    return mode;
}

static drmModeModeInfo generate_mode(struct screen_mode wanted) {
    wanted.hertz = wanted.hertz > 0 ? wanted.hertz : TICKS_PER_SECOND;
    drmModeModeInfo mode = calculate_cvt(wanted);
    for (int i = 0; i < COUNT_OF(standard_modes); i++) {
        mode = matches(&standard_modes[i], wanted) ? standard_modes[i] : mode;
    }
    mode.type = DRM_MODE_TYPE_USERDEF;
    mode.vrefresh = (uint32_t)lround(modes_hertz(&mode));
    g_snprintf(mode.name, sizeof(mode.name), "%dx%d", wanted.width, wanted.height);
    return mode;
}

struct preferences {
    struct screen_mode wanted, preferred;
    int pixel_limit;
};

enum {
    CRITERIA = 8,
};

// Returns whether the screen would visibly stretch the mode. 5:4 passes for 4:3, and 16:10 for
// 16:9.
static bool has_wrong_aspect(const drmModeModeInfo *mode, struct screen_mode preferred) {
    double ours = (double)mode->hdisplay * preferred.height;
    double theirs = (double)mode->vdisplay * preferred.width;
    return fmax(ours, theirs) > 1.15 * fmin(ours, theirs);
}

// A lower score is better, and an earlier criterion outweighs all later ones.
static void score_mode(const drmModeModeInfo *mode, const struct preferences *preferences,
                       double scores[CRITERIA]) {
    double pixels = modes_pixels(mode);
    double hertz = preferences->wanted.hertz > 0 && matches(mode, preferences->wanted)
                       ? preferences->wanted.hertz
                       : TICKS_PER_SECOND;
    scores[0] = !matches(mode, preferences->wanted);
    scores[1] = pixels > preferences->pixel_limit ? pixels : 0;
    scores[2] = mode->flags & DRM_MODE_FLAG_INTERLACE;
    scores[3] = modes_hertz(mode) < 45; // No size makes up for a film's frame rate.
    scores[4] = !matches(mode, preferences->preferred);
    scores[5] = has_wrong_aspect(mode, preferences->preferred);
    scores[6] = -pixels;
    scores[7] = fabs(modes_hertz(mode) - hertz);
}

static int compare(const void *first, const void *second, void *preferences) {
    double a[CRITERIA];
    double b[CRITERIA];
    score_mode(first, preferences, a);
    score_mode(second, preferences, b);
    for (int i = 0; i < CRITERIA; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

GArray *modes_rank(const drmModeModeInfo *listed, int count, struct screen_mode wanted,
                   int pixel_limit) {
    GArray *modes = g_array_new(FALSE, FALSE, sizeof(drmModeModeInfo));
    g_array_append_vals(modes, listed, count);
    struct preferences preferences = {.wanted = wanted,
                                      .pixel_limit = MIN(pixel_limit, PIXEL_LIMIT)};
    bool has_wanted = wanted.width == 0;
    for (int i = count - 1; i >= 0; i--) {
        has_wanted |= matches(&listed[i], wanted);
        if (listed[i].type & DRM_MODE_TYPE_PREFERRED) {
            preferences.preferred = (struct screen_mode){listed[i].hdisplay, listed[i].vdisplay, 0};
        }
    }
    if (count == 0) {
        drmModeModeInfo safe[] = {generate_mode((struct screen_mode){1024, 768, 0}),
                                  generate_mode((struct screen_mode){640, 480, 0})};
        g_array_append_vals(modes, safe, COUNT_OF(safe));
    }
    g_array_sort_with_data(modes, compare, &preferences);
    if (!has_wanted) {
        drmModeModeInfo mode = generate_mode(wanted);
        g_array_prepend_val(modes, mode);
    }
    return modes;
}
