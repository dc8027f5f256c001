#include "platform/drm/kms.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/log.h"
#include "platform/drm/kms_connector.h"
#include "platform/drm/kms_plane.h"
#include "platform/drm/modes.h"
#include "platform/drm/scanout.h"
#include "platform/drm/timings.h"

struct kms {
    struct output output;
    const struct display_settings *settings;
    int card;
    char *path;
    uint32_t connector, crtc;
    drmModeModeInfo best_mode; // This is the first choice, even if the screen refused it.
    drmModeCrtc *saved_crtc;   // This is put back at the end.
    struct kms_plane plane;
    struct kms_buffer buffers[2];
    struct scanout scanout;
    cairo_surface_t *poster; // This is set only while the output is being opened.
    int front;               // This is the index of the buffer that was flipped to last.
    unsigned last_sequence;
};

// The first buffer gets the poster, since it is on show as soon as the mode is set.
static bool init_buffers(const struct kms *kms, struct kms_buffer buffers[2], int width, int height,
                         double aspect) {
    if (!kms_buffer_init(&buffers[0], kms->card, width, height) ||
        !kms_buffer_init(&buffers[1], kms->card, width, height)) {
        return false;
    }
    if (kms->poster) {
        cairo_surface_t *first = cairo_image_surface_create_for_data(
            buffers[0].pixels, CAIRO_FORMAT_RGB24, width, height, (int)buffers[0].stride);
        display_draw_poster(kms->poster, first, aspect);
        cairo_surface_destroy(first);
    }
    return true;
}

static void finish_buffers(int card, struct kms_buffer buffers[2]) {
    kms_buffer_finish(&buffers[0], card);
    kms_buffer_finish(&buffers[1], card);
}

static bool set_mode(struct kms *kms, drmModeModeInfo *mode) {
    finish_buffers(kms->card, kms->buffers);
    if (!init_buffers(kms, kms->buffers, mode->hdisplay, mode->vdisplay, timings_aspect(mode)) ||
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
    double scale = sqrt(pixel_limit / (double)timings_pixels(mode));
    // Some scalers take only even sizes.
    int width = (int)lround(mode->hdisplay * scale / 2) * 2;
    int height = (int)lround(mode->vdisplay * scale / 2) * 2;
    struct kms_buffer small[2] = {0};
    if (!kms->plane.id || !init_buffers(kms, small, width, height, 0) ||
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
    return modes_rank(connector, &kms->settings->mode, pixel_limit);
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

static bool present(struct output *output, const struct picture *picture) {
    struct kms *kms = (struct kms *)output;
    struct kms_buffer *back = &kms->buffers[!kms->front];
    // The back buffer holds the picture before last, so it lacks two pictures' changes. That is
    // also the damage which suits every driver, whether it keeps a copy of the screen or of each
    // buffer.
    cairo_region_t *damage = scanout_begin_picture(&kms->scanout, picture);
    cairo_region_union(kms->buffers[0].stale, damage);
    cairo_region_union(kms->buffers[1].stale, damage);
    cairo_region_destroy(damage);
    scanout_copy(&kms->scanout, picture, back->stale, back->pixels, (int)back->stride);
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
    drmModeConnector *connector = kms_connector_find(kms->card, kms->settings);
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
    // What was there before is the console's mode, which is too fast for an arcade monitor.
    if (saved && saved->mode_valid && !screen_mode_is_arcade(&kms->settings->mode)) {
        drmModeSetCrtc(kms->card, kms->crtc, saved->buffer_id, saved->x, saved->y, &kms->connector,
                       1, &saved->mode);
    }
    drmModeFreeCrtc(saved);
    finish_buffers(kms->card, kms->buffers);
    scanout_finish(&kms->scanout);
    // The supervisor may have a copy of the descriptor, so closing it does not free the card.
    drmDropMaster(kms->card);
    close(kms->card);
    g_free(kms->path);
    g_free(kms);
}

// Sets the mode, and has the card scale a smaller picture or takes a smaller mode if it is too
// large.
static bool set_mode_within(struct kms *kms, const drmModeConnector *connector, int pixel_limit,
                            drmModeModeInfo *mode) {
    if (!set_best_mode(kms, connector, INT_MAX, mode)) {
        return false;
    }
    if (timings_pixels(mode) <= pixel_limit || timings_aspect(mode) > 0 ||
        shrink_buffers(kms, mode, pixel_limit)) {
        return true;
    }
    g_autoptr(GArray) modes = rank_modes(kms, connector, pixel_limit);
    return memcmp(modes->data, mode, sizeof(*mode)) == 0 ||
           set_best_mode(kms, connector, pixel_limit, mode);
}

// Chooses how the picture fills the buffers, and so the picture's size.
static void choose_picture(struct kms *kms, const drmModeModeInfo *mode, int pixel_limit) {
    const struct kms_buffer *buffer = &kms->buffers[0];
    struct output *output = &kms->output;
    output->aspect = timings_aspect(mode);
    output->hertz = timings_hertz(mode);
    output->blank_length = timings_blank_length(mode);
    int zoom = 1;
    bool may_zoom = kms->settings->mode.width == 0 && buffer->width == mode->hdisplay;
    while (may_zoom && (buffer->width / zoom) * (buffer->height / zoom) > pixel_limit) {
        zoom++;
    }
    kms->scanout = (struct scanout){
        zoom * screen_mode_repeats(buffer->width, buffer->height, output->aspect), zoom,
        .softens = output->aspect > 0 && mode->flags & DRM_MODE_FLAG_INTERLACE};
    output->width = buffer->width / kms->scanout.across;
    output->height = buffer->height / kms->scanout.down;
}

// Sets a mode and makes the buffers. Reports why and returns false if it cannot.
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
    if (pixel_limit == INT_MAX && kms->settings->mode.width == 0 &&
        timings_pixels(&kms->best_mode) > OUTPUT_PIXEL_LIMIT) {
        pixel_limit = 1920 * 1080;
    }
    drmModeModeInfo mode;
    if (set_mode_within(kms, connector, pixel_limit, &mode)) {
        choose_picture(kms, &mode, pixel_limit);
        const struct output *output = &kms->output;
        log_line("screen: %s at %dx%d%s, %.2f Hz", name, mode.hdisplay, mode.vdisplay,
                 mode.flags & DRM_MODE_FLAG_INTERLACE ? "i" : "", output->hertz);
        if (output->width != mode.hdisplay) {
            log_line("screen: the picture is drawn at %dx%d and scaled", output->width,
                     output->height);
        }
        return true;
    }
    if (!screen_mode_is_arcade(&kms->settings->mode)) {
        return problems_report(site, "%s refused every mode", name);
    }
    // The card is kept, with no picture, because the console would take it back in its own mode.
    drmModeSetCrtc(kms->card, kms->crtc, 0, 0, 0, NULL, 0, NULL);
    log_line("screen: %s refused every mode for an arcade monitor, so it is switched off", name);
    return true;
}

struct output *kms_open(const struct display_settings *settings, int pixel_limit,
                        cairo_surface_t *poster, const struct problem_site *site) {
    static const struct output_impl impl = {present, read_events, is_current, close_kms};
    struct kms_choice choice = kms_connector_choose(settings, site);
    if (!choice.connector) {
        return NULL;
    }
    if (!setting_is_auto(settings->connector) && choice.fit != FIT_NAMED) {
        log_line("there is no connector called %s, so another is used", settings->connector);
    }
    struct kms *kms = g_new0(struct kms, 1);
    *kms = (struct kms){.output = {.impl = &impl, .events = choice.card},
                        .settings = settings,
                        .card = choice.card,
                        .path = g_strdup(choice.path),
                        .poster = poster};
    bool enabled = enable_connector(kms, choice.connector, pixel_limit, site);
    kms->poster = NULL;
    drmModeFreeConnector(choice.connector);
    if (!enabled) {
        close_kms(&kms->output);
        return NULL;
    }
    return &kms->output;
}

int kms_hold_card(const struct output *output) {
    return kms_connector_open_card(((const struct kms *)output)->path, NULL);
}
