#include "platform/drm/kms.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/common.h"
#include "base/log.h"
#include "platform/drm/kms_connector.h"
#include "platform/drm/kms_plane.h"
#include "platform/drm/modes.h"

struct kms {
    struct output output;
    const struct display_settings *settings;
    int card;
    uint32_t connector, crtc;
    drmModeModeInfo best_mode; // This is the first choice, even if the screen refused it.
    drmModeCrtc *saved_crtc;   // This is put back at the end.
    struct kms_plane plane;
    struct kms_buffer buffers[2];
    int front; // This is the index of the buffer that was flipped to last.
    unsigned last_sequence;
};

static bool init_buffers(int card, struct kms_buffer buffers[2], int width, int height) {
    return kms_buffer_init(&buffers[0], card, width, height) &&
           kms_buffer_init(&buffers[1], card, width, height);
}

static void finish_buffers(int card, struct kms_buffer buffers[2]) {
    kms_buffer_finish(&buffers[0], card);
    kms_buffer_finish(&buffers[1], card);
}

static bool set_mode(struct kms *kms, drmModeModeInfo *mode) {
    finish_buffers(kms->card, kms->buffers);
    if (!init_buffers(kms->card, kms->buffers, mode->hdisplay, mode->vdisplay) ||
        drmModeSetCrtc(kms->card, kms->crtc, kms->buffers[0].framebuffer, 0, 0, &kms->connector, 1,
                       mode) != 0) {
        log_errno("the screen refused %dx%d", mode->hdisplay, mode->vdisplay);
        return false;
    }
    kms->plane = kms_plane_find(kms->card, &kms->buffers[0]);
    return true;
}

// Changes to smaller buffers of the same shape, if the plane can stretch them over the screen.
static bool shrink_buffers(struct kms *kms, const drmModeModeInfo *mode, int pixel_limit) {
    double scale = sqrt(pixel_limit / (double)modes_pixels(mode));
    // Some scalers take only even sizes.
    int width = (int)lround(mode->hdisplay * scale / 2) * 2;
    int height = (int)lround(mode->vdisplay * scale / 2) * 2;
    struct kms_buffer small[2] = {0};
    if (!kms->plane.id || !init_buffers(kms->card, small, width, height) ||
        !kms_plane_show(&kms->plane, kms->card, &small[0], 0, NULL)) {
        finish_buffers(kms->card, small);
        return false;
    }
    finish_buffers(kms->card, kms->buffers);
    memcpy(kms->buffers, small, sizeof(small));
    return true;
}

static GArray *rank_modes(const struct kms *kms, const drmModeConnector *connector,
                          int pixel_limit) {
    return modes_rank(connector->modes, connector->count_modes, kms->settings->mode, pixel_limit);
}

static bool set_best_mode(struct kms *kms, const drmModeConnector *connector, int pixel_limit,
                          drmModeModeInfo *mode) {
    g_autoptr(GArray) modes = rank_modes(kms, connector, pixel_limit);
    for (guint i = 0; i < modes->len; i++) {
        *mode = g_array_index(modes, drmModeModeInfo, i);
        if (set_mode(kms, mode)) {
            return true;
        }
    }
    return false;
}

static bool flip(struct kms *kms, const struct kms_buffer *buffer) {
    uint32_t flags = DRM_MODE_PAGE_FLIP_EVENT;
    return kms->plane.id
               ? kms_plane_show(&kms->plane, kms->card, buffer, flags | DRM_MODE_ATOMIC_NONBLOCK,
                                kms)
               : drmModePageFlip(kms->card, kms->crtc, buffer->framebuffer, flags, kms) == 0;
}

static bool present(struct output *output, cairo_surface_t *picture,
                    const cairo_region_t *changed) {
    struct kms *kms = (struct kms *)output;
    struct kms_buffer *back = &kms->buffers[!kms->front];
    // The back buffer holds the picture before last, so it lacks two pictures' changes. That is
    // also the damage which suits every driver, whether it keeps a copy of the screen or of each
    // buffer.
    cairo_region_union(kms->buffers[0].stale, changed);
    cairo_region_union(kms->buffers[1].stale, changed);
    display_copy(picture, back->stale, back->pixels, (int)back->stride);
    if (!flip(kms, back)) {
        log_errno("cannot flip the screen");
        return false;
    }
    cairo_region_intersect_rectangle(back->stale, &(cairo_rectangle_int_t){0});
    kms->front = !kms->front;
    output->flipping = true;
    output->blank = 0;
    return true;
}

static void on_page_flip(int card, unsigned sequence, unsigned seconds, unsigned microseconds,
                         void *data) {
    (void)card;
    struct kms *kms = data;
    kms->output.flipping = false;
    // A card with no vertical blank never advances the sequence, and its time is only that of the
    // request.
    if (sequence != kms->last_sequence) {
        kms->output.blank = seconds * INT64_C(1000000) + microseconds;
    }
    kms->last_sequence = sequence;
}

static void read_events(struct output *output) {
    drmHandleEvent(output->events,
                   &(drmEventContext){.version = 2, .page_flip_handler = on_page_flip});
}

static bool is_current(struct output *output) {
    struct kms *kms = (struct kms *)output;
    drmModeConnector *connector = kms_connector_find(kms->card, kms->settings->connector);
    connector = connector ? connector : kms_connector_find(kms->card, "auto");
    if (!connector) {
        return false;
    }
    g_autoptr(GArray) modes = rank_modes(kms, connector, INT_MAX);
    bool same = connector->connector_id == kms->connector &&
                memcmp(modes->data, &kms->best_mode, sizeof(kms->best_mode)) == 0 &&
                !kms_connector_link_is_bad(kms->card, connector);
    drmModeFreeConnector(connector);
    return same;
}

static void close_kms(struct output *output) {
    struct kms *kms = (struct kms *)output;
    drmModeCrtc *saved = kms->saved_crtc;
    if (saved && saved->mode_valid) {
        drmModeSetCrtc(kms->card, kms->crtc, saved->buffer_id, saved->x, saved->y, &kms->connector,
                       1, &saved->mode);
    }
    drmModeFreeCrtc(saved);
    finish_buffers(kms->card, kms->buffers);
    close(kms->card);
    g_free(kms);
}

// Sets a mode and makes the buffers. Returns NULL on success, or else the reason for the failure.
static bool enable_connector(struct kms *kms, const drmModeConnector *connector, int pixel_limit,
                             const struct problem_site *site) {
    g_autofree char *name = kms_connector_name(connector);
    if (!drmIsMaster(kms->card)) {
        return problems_report(site, "another program, such as a desktop, is using %s", name);
    }
    kms->connector = connector->connector_id;
    kms->crtc = kms_connector_crtc(kms->card, connector);
    kms->saved_crtc = drmModeGetCrtc(kms->card, kms->crtc);
    g_autoptr(GArray) modes = rank_modes(kms, connector, INT_MAX);
    kms->best_mode = g_array_index(modes, drmModeModeInfo, 0);
    drmModeModeInfo mode;
    bool enabled = set_best_mode(kms, connector, INT_MAX, &mode);
    if (enabled && modes_pixels(&mode) > pixel_limit && !shrink_buffers(kms, &mode, pixel_limit)) {
        enabled = set_best_mode(kms, connector, pixel_limit, &mode);
    }
    if (!enabled) {
        return problems_report(site, "%s refused every mode", name);
    }
    struct output *output = &kms->output;
    output->width = kms->buffers[0].width;
    output->height = kms->buffers[0].height;
    output->hertz = modes_hertz(&mode);
    log_line("screen: %s at %dx%d, %.2f Hz", name, mode.hdisplay, mode.vdisplay, output->hertz);
    if (output->width != mode.hdisplay) {
        log_line("screen: the picture is drawn at %dx%d and scaled", output->width, output->height);
    }
    return true;
}

struct output *kms_open(const struct display_settings *settings, int pixel_limit,
                        const struct problem_site *site) {
    static const struct output_impl impl = {present, read_events, is_current, close_kms};
    const char *wanted = settings->connector;
    drmModeConnector *connector = NULL;
    int card = kms_connector_open_card(wanted, &connector, site);
    if (card < 0 && !setting_is_auto(settings->connector)) {
        card = kms_connector_open_card("auto", &connector, site);
        if (card >= 0) {
            log_line("there is no connector called %s, so another is used", wanted);
        }
    }
    if (card < 0) {
        return NULL;
    }
    struct kms *kms = g_new0(struct kms, 1);
    *kms =
        (struct kms){.output = {.impl = &impl, .events = card}, .settings = settings, .card = card};
    bool enabled = enable_connector(kms, connector, pixel_limit, site);
    drmModeFreeConnector(connector);
    if (!enabled) {
        close_kms(&kms->output);
        return NULL;
    }
    return &kms->output;
}
