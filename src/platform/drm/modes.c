#include "platform/drm/modes.h"

#include <math.h>

#include "base/common.h"
#include "base/language.h"
#include "platform/drm/arcade_modes.h"
#include "platform/drm/timings.h"

enum {
    // Beyond 1080p, drawing on the processor is too slow.
    PIXEL_LIMIT = 1920 * 1080,
    CRITERIA = 11,
};

// Shapes that differ by more than this are visibly stretched. 5:4 passes for 4:3, and 16:10 for
// 16:9.
static const double visible_stretch = 1.15;
static const double same_shape = 1.04;

struct preferences {
    struct screen_mode wanted;
    struct screen_mode native; // This is the size that the screen prefers, or 0 by 0.
    double aspect;             // This is the screen's shape, or 0 if it is unknown.
    int pixel_limit;
    bool has_smooth_mode; // A mode of the screen's shape shows each tick for equally long.
};

static bool matches(const drmModeModeInfo *mode, const struct screen_mode *size) {
    return mode->hdisplay == size->width && mode->vdisplay == size->height &&
           (size->hertz == 0 || fabs(timings_hertz(mode) - size->hertz) < 0.5);
}

// Returns how many times too wide or too tall the screen makes the mode.
static double stretch(const drmModeModeInfo *mode, double aspect) {
    double ratio = aspect > 0 ? aspect * mode->vdisplay / MAX(mode->hdisplay, 1) : 1;
    return fmax(ratio, 1 / ratio);
}

static bool is_smooth(const drmModeModeInfo *mode) {
    return !(mode->flags & DRM_MODE_FLAG_INTERLACE) &&
           fabs(remainder(timings_hertz(mode), TICKS_PER_SECOND)) < 1.5;
}

// A lower score is better, and an earlier criterion outweighs all later ones.
static void score_mode(const drmModeModeInfo *mode, const struct preferences *preferences,
                       double scores[CRITERIA]) {
    const struct screen_mode *wanted = &preferences->wanted;
    const struct screen_mode *native = &preferences->native;
    double pixels = timings_pixels(mode);
    double hertz = timings_hertz(mode);
    bool is_too_large = pixels > preferences->pixel_limit;
    // A panel is sharpest at its own size, which makes up for a fast rate but not for a slow one.
    bool judders = !is_smooth(mode) && !(matches(mode, native) && hertz > TICKS_PER_SECOND);
    bool native_fits = native->width * native->height <= preferences->pixel_limit;
    scores[0] = !matches(mode, wanted);
    scores[1] = mode->flags & DRM_MODE_FLAG_INTERLACE;
    scores[2] = hertz < 45; // No size makes up for a film's frame rate.
    scores[3] = judders && preferences->has_smooth_mode;
    scores[4] = is_too_large;
    scores[5] = stretch(mode, preferences->aspect) > visible_stretch;
    scores[6] = !is_too_large && !matches(mode, native);
    scores[7] = native_fits && stretch(mode, preferences->aspect) > same_shape;
    scores[8] = mode->type & DRM_MODE_TYPE_USERDEF;
    scores[9] = is_too_large ? pixels : -pixels;
    scores[10] = fabs(
        hertz - (matches(mode, wanted) && wanted->hertz > 0 ? wanted->hertz : TICKS_PER_SECOND));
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

static struct screen_mode native_size(const drmModeConnector *connector) {
    for (int i = 0; i < connector->count_modes; i++) {
        if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED) {
            return (struct screen_mode){connector->modes[i].hdisplay,
                                        .height = connector->modes[i].vdisplay};
        }
    }
    return (struct screen_mode){0};
}

static void add_generated(GArray *modes, int width, int height) {
    drmModeModeInfo mode = timings_for_monitor((struct screen_mode){width, .height = height});
    g_array_append_val(modes, mode);
}

// A Raspberry Pi 4 cannot make the odd timings of 1366x768. Its driver refuses that mode or leaves
// it out of the list, and such panels often list nothing else of their shape.
static bool may_lack_1366(const drmModeConnector *connector,
                          const struct preferences *preferences) {
    bool has_enough_lines = false;
    for (int i = 0; i < connector->count_modes; i++) {
        has_enough_lines |= connector->modes[i].vdisplay >= 768;
    }
    return preferences->native.width == 1366 ||
           (preferences->native.width == 0 && has_enough_lines &&
            fabs(preferences->aspect - 16.0 / 9) < 0.08);
}

GArray *modes_rank(const drmModeConnector *connector, const struct screen_mode *wanted,
                   int pixel_limit) {
    if (screen_mode_is_arcade(wanted)) {
        return arcade_modes_rank(connector, wanted);
    }
    struct screen_mode native = native_size(connector);
    struct preferences preferences = {*wanted, native,
                                      .pixel_limit = MIN(pixel_limit, PIXEL_LIMIT)};
    if (native.height > 0) {
        preferences.aspect = (double)native.width / native.height;
    } else if (connector->mmHeight > 0) {
        preferences.aspect = (double)connector->mmWidth / connector->mmHeight;
    }
    GArray *modes = g_array_new(FALSE, FALSE, sizeof(drmModeModeInfo));
    g_array_append_vals(modes, connector->modes, connector->count_modes);
    bool has_wanted = wanted->width == 0;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        has_wanted |= matches(mode, wanted);
        preferences.has_smooth_mode |= is_smooth(mode) && timings_hertz(mode) > 45 &&
                                       stretch(mode, preferences.aspect) <= visible_stretch;
    }
    if (connector->count_modes == 0) {
        add_generated(modes, 1024, 768);
        add_generated(modes, 640, 480);
    } else if (may_lack_1366(connector, &preferences)) {
        add_generated(modes, 1360, 768);
        add_generated(modes, 1280, 720);
    }
    g_array_sort_with_data(modes, compare, &preferences);
    if (wanted->kind == MODE_MODELINE || !has_wanted) {
        drmModeModeInfo mode = wanted->kind == MODE_MODELINE
                                   ? timings_from_modeline(&wanted->modeline)
                                   : timings_for_monitor(*wanted);
        g_array_prepend_val(modes, mode);
    }
    return modes;
}

const char *modes_explain(const drmModeConnector *connector, const struct screen_mode *wanted,
                          const drmModeModeInfo *first) {
    struct screen_mode native = native_size(connector);
    bool is_listed = !(first->type & DRM_MODE_TYPE_USERDEF);
    if (wanted->is_precaution) {
        return N_(
            "the settings seem to ask for 15 kHz but have a mistake, so no other rate is used");
    }
    if (wanted->kind == MODE_MODELINE) {
        return N_("the settings give this modeline");
    }
    if (screen_mode_is_arcade(wanted) && !is_listed) {
        return first->hdisplay > wanted->width ? N_("the settings ask for 15 kHz, and this output "
                                                    "needs a wide mode to reach its "
                                                    "slowest pixel clock")
                                               : N_("the settings ask for 15 kHz");
    }
    if (wanted->width > 0) {
        return is_listed ? N_("the settings name it, and the screen lists it")
                         : N_("the settings name it, although the screen does not list it");
    }
    if (!is_listed) {
        return connector->count_modes == 0
                   ? N_("the screen lists no modes, and most screens take this one")
                   : N_("the screen lists no usable mode of its own shape");
    }
    if (matches(first, &native)) {
        return N_("it is the screen's own size, at the rate nearest 60 Hz");
    }
    return native.width == 0 ? N_("the screen prefers no size, and this one suits its shape best")
                             : N_("the screen's own size is too large to draw, or too slow");
}
