#include "platform/drm/arcade_modes.h"

#include "platform/drm/timings.h"

enum {
    // HDMI and DVI have no slower pixel clock than this, in kHz, nor has Intel's or Nvidia's VGA.
    CLOCK_FLOOR = 25000,
};

// A refusal cannot be relied on to find the floor. The kernel applies a connector's limits only to
// the modes that it lists, and the Raspberry Pi's driver has no lower limit at all.
static bool has_clock_floor(const drmModeConnector *connector) {
    uint32_t type = connector->connector_type;
    return type != DRM_MODE_CONNECTOR_DPI && type != DRM_MODE_CONNECTOR_VIRTUAL;
}

// Adds the mode made wide enough to pass the floor, and then twice as wide again, which some
// adapters need. The factors are even, so that a Raspberry Pi 4 finds no odd number.
static void add_widened(GArray *modes, drmModeModeInfo mode) {
    int times = 2;
    while (mode.clock * times < CLOCK_FLOOR) {
        times += 2;
    }
    for (int factor = times; factor <= 2 * times; factor += times) {
        if (mode.hdisplay * factor <= MODE_LARGEST && mode.htotal * factor <= UINT16_MAX) {
            drmModeModeInfo wide = timings_widen(mode, factor);
            g_array_append_val(modes, wide);
        }
    }
}

static void add_15khz(GArray *modes, const drmModeConnector *connector, struct screen_mode size) {
    drmModeModeInfo mode = timings_for_15khz(size);
    if (mode.clock >= CLOCK_FLOOR || !has_clock_floor(connector)) {
        g_array_append_val(modes, mode);
    }
    add_widened(modes, mode);
}

// A composite output takes nothing but the television modes that it lists.
static void add_listed_15khz(GArray *modes, const drmModeConnector *connector) {
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (timings_line_rate(mode) >= 15.6 && timings_line_rate(mode) <= 15.8) {
            g_array_append_vals(modes, mode, 1);
        }
    }
}

// A small panel lists its own size, and needs its own timings.
static void add_listed_size(GArray *modes, const drmModeConnector *connector,
                            const struct screen_mode *size) {
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (mode->hdisplay == size->width && mode->vdisplay == size->height &&
            !(mode->flags & (DRM_MODE_FLAG_INTERLACE | DRM_MODE_FLAG_DBLSCAN))) {
            g_array_append_vals(modes, mode, 1);
        }
    }
}

GArray *arcade_modes_rank(const drmModeConnector *connector, const struct screen_mode *wanted) {
    GArray *modes = g_array_new(FALSE, FALSE, sizeof(drmModeModeInfo));
    if (wanted->kind == MODE_MODELINE) {
        drmModeModeInfo mode = timings_from_modeline(&wanted->modeline);
        g_array_append_val(modes, mode);
        add_widened(modes, mode);
    } else if (wanted->kind == MODE_SIZE) {
        if (!wanted->interlaced) {
            add_listed_size(modes, connector, wanted);
        }
        add_15khz(modes, connector, *wanted);
    }
    if (screen_mode_is_15khz(wanted)) {
        add_15khz(modes, connector, (struct screen_mode){320, .height = 240});
        add_15khz(modes, connector, (struct screen_mode){640, 480, .interlaced = true});
        add_listed_15khz(modes, connector);
    }
    return modes;
}
