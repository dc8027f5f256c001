#include "platform/drm/timings.h"

#include <glib.h>
#include <libxcvt/libxcvt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"

enum {
    SYNC_HIGH = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_PVSYNC,
    SYNC_LOW = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC,
};

// Televisions and old monitors want these VESA and CTA timings exactly, not a formula's.
static const drmModeModeInfo standard_modes[] = {
    {25175, 640, 656, 752, 800, 0, 480, 490, 492, 525, .flags = SYNC_LOW},
    {40000, 800, 840, 968, 1056, 0, 600, 601, 605, 628, .flags = SYNC_HIGH},
    {65000, 1024, 1048, 1184, 1344, 0, 768, 771, 777, 806, .flags = SYNC_LOW},
    {74250, 1280, 1390, 1430, 1650, 0, 720, 725, 730, 750, .flags = SYNC_HIGH},
    {85500, 1360, 1424, 1536, 1792, 0, 768, 771, 777, 795, .flags = SYNC_HIGH},
    {148500, 1920, 2008, 2052, 2200, 0, 1080, 1084, 1089, 1125, .flags = SYNC_HIGH},
};

// These are what a standard-resolution arcade monitor needs, as Switchres's generic_15 gives them.
static const struct {
    double fastest_lines, slowest_fields; // In Hz.
    double front_porch, sync, back_porch; // In microseconds.
    int front_lines, sync_lines, back_lines;
} tube = {15750, 50, 2.0, 4.7, 8.0, 1, 3, 16};

int timings_pixels(const drmModeModeInfo *mode) {
    return mode->hdisplay * mode->vdisplay;
}

double timings_line_rate(const drmModeModeInfo *mode) {
    return (double)mode->clock / MAX(mode->htotal, 1);
}

double timings_hertz(const drmModeModeInfo *mode) {
    double frames = 1000 * timings_line_rate(mode) / MAX(mode->vtotal, 1);
    return frames * (mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1) /
           (mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1);
}

double timings_blank_length(const drmModeModeInfo *mode) {
    double hertz = timings_hertz(mode);
    return hertz > 0 ? 1e6 / hertz * (mode->vtotal - mode->vdisplay) / MAX(mode->vtotal, 1) : 0;
}

static const char *interlace_mark(const drmModeModeInfo *mode) {
    return mode->flags & DRM_MODE_FLAG_INTERLACE ? "i" : "";
}

static drmModeModeInfo named(drmModeModeInfo mode) {
    mode.type = DRM_MODE_TYPE_USERDEF;
    mode.vrefresh = (uint32_t)lround(timings_hertz(&mode));
    memset(mode.name, 0, sizeof(mode.name));
    g_snprintf(mode.name, sizeof(mode.name), "%dx%d%s", mode.hdisplay, mode.vdisplay,
               interlace_mark(&mode));
    return mode;
}

drmModeModeInfo timings_for_monitor(struct screen_mode size) {
    double hertz = size.hertz > 0 ? size.hertz : TICKS_PER_SECOND;
    for (int i = 0; i < COUNT_OF(standard_modes); i++) {
        const drmModeModeInfo *mode = &standard_modes[i];
        if (mode->hdisplay == size.width && mode->vdisplay == size.height &&
            fabs(timings_hertz(mode) - hertz) < 0.5) {
            return named(*mode);
        }
    }
    // The formula needs a width that is a multiple of 8. The extra pixels go into the blanking.
    struct libxcvt_mode_info *cvt =
        libxcvt_gen_mode_info((size.width + 7) / 8 * 8, size.height, (float)hertz, false, false);
    drmModeModeInfo mode = {
        .clock = (uint32_t)cvt->dot_clock,
        .hdisplay = (uint16_t)size.width,
        .hsync_start = cvt->hsync_start,
        .hsync_end = cvt->hsync_end,
        .htotal = cvt->htotal,
        .vdisplay = (uint16_t)size.height,
        .vsync_start = cvt->vsync_start,
        .vsync_end = cvt->vsync_end,
        .vtotal = cvt->vtotal,
        .flags = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_PVSYNC,
    };
    free(cvt);
    return named(mode);
}

// A Raspberry Pi 4 refuses a mode with an odd horizontal number.
static uint16_t nearest_even(double pixels) {
    return (uint16_t)(2 * lround(pixels / 2));
}

drmModeModeInfo timings_for_15khz(struct screen_mode size) {
    int fields = size.interlaced ? 2 : 1;
    double hertz = size.hertz > 0 ? fmax(size.hertz, tube.slowest_fields) : TICKS_PER_SECOND;
    int needed = size.height + fields * (tube.front_lines + tube.sync_lines + tube.back_lines);
    int lines = MAX((int)(fields * tube.fastest_lines / hertz), needed);
    // Only an odd number of lines puts the second field between the lines of the first.
    lines |= size.interlaced;
    // The 10 Hz leave room for a card whose clock is a little fast.
    double line_rate = fmin(lines * hertz / fields, tube.fastest_lines - 10);
    double visible = 1e6 / line_rate - tube.front_porch - tube.sync - tube.back_porch;
    double per_microsecond = size.width / visible;

    drmModeModeInfo mode = {
        .hdisplay = (uint16_t)size.width,
        .hsync_start = nearest_even(size.width + tube.front_porch * per_microsecond),
        .hsync_end = nearest_even(size.width + (tube.front_porch + tube.sync) * per_microsecond),
        .htotal = nearest_even(1e6 / line_rate * per_microsecond),
        .vdisplay = (uint16_t)size.height,
        .vsync_start = (uint16_t)(size.height + fields * tube.front_lines + (lines - needed) / 2),
        .vtotal = (uint16_t)lines,
        .flags = SYNC_LOW | (size.interlaced ? DRM_MODE_FLAG_INTERLACE : 0),
    };
    mode.vsync_end = (uint16_t)(mode.vsync_start + fields * tube.sync_lines);
    mode.clock = (uint32_t)lround(mode.htotal * line_rate / 1000);
    return named(mode);
}

drmModeModeInfo timings_from_modeline(const struct modeline *line) {
    static const uint32_t flags[][2] = {
        {MODELINE_HSYNC_HIGH, DRM_MODE_FLAG_PHSYNC},   {MODELINE_HSYNC_LOW, DRM_MODE_FLAG_NHSYNC},
        {MODELINE_VSYNC_HIGH, DRM_MODE_FLAG_PVSYNC},   {MODELINE_VSYNC_LOW, DRM_MODE_FLAG_NVSYNC},
        {MODELINE_INTERLACE, DRM_MODE_FLAG_INTERLACE}, {MODELINE_DOUBLESCAN, DRM_MODE_FLAG_DBLSCAN},
        {MODELINE_CSYNC, DRM_MODE_FLAG_CSYNC},         {MODELINE_CSYNC_HIGH, DRM_MODE_FLAG_PCSYNC},
        {MODELINE_CSYNC_LOW, DRM_MODE_FLAG_NCSYNC},
    };
    drmModeModeInfo mode = {
        .clock = (uint32_t)line->kilohertz,
        .hdisplay = (uint16_t)line->across.visible,
        .hsync_start = (uint16_t)line->across.sync_start,
        .hsync_end = (uint16_t)line->across.sync_end,
        .htotal = (uint16_t)line->across.total,
        .vdisplay = (uint16_t)line->down.visible,
        .vsync_start = (uint16_t)line->down.sync_start,
        .vsync_end = (uint16_t)line->down.sync_end,
        .vtotal = (uint16_t)line->down.total,
    };
    for (int i = 0; i < COUNT_OF(flags); i++) {
        mode.flags |= line->flags & flags[i][0] ? flags[i][1] : 0;
    }
    return named(mode);
}

drmModeModeInfo timings_widen(drmModeModeInfo mode, int times) {
    mode.clock *= times;
    mode.hdisplay = (uint16_t)(mode.hdisplay * times);
    mode.hsync_start = (uint16_t)(mode.hsync_start * times);
    mode.hsync_end = (uint16_t)(mode.hsync_end * times);
    mode.htotal = (uint16_t)(mode.htotal * times);
    return named(mode);
}

double timings_aspect(const drmModeModeInfo *mode) {
    return screen_mode_aspect(&(struct screen_mode){
        mode->hdisplay, mode->vdisplay, timings_hertz(mode),
        .interlaced = mode->flags & DRM_MODE_FLAG_INTERLACE,
        .kind = mode->type & DRM_MODE_TYPE_USERDEF ? MODE_MODELINE : MODE_SIZE,
        .modeline = {(int)mode->clock, .across.total = mode->htotal}});
}

char *timings_describe(const drmModeModeInfo *mode) {
    return g_strdup_printf("%dx%d%s, %.2f Hz, %.2f kHz", mode->hdisplay, mode->vdisplay,
                           interlace_mark(mode), timings_hertz(mode), timings_line_rate(mode));
}
