// DRM/KMS: two dumb buffers, flipped in turn.
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/common.h"
#include "base/log.h"
#include "platform/kms_connector.h"
#include "platform/modes.h"
#include "platform/output.h"

struct buffer {
    uint32_t handle, framebuffer, stride;
    uint64_t size;
    void *pixels;
};

struct kms {
    struct output output;
    const struct section *settings;
    int card;
    uint32_t connector, crtc;
    drmModeModeInfo best_mode; // which may have been refused
    drmModeCrtc *before;
    struct buffer buffers[2];
    int shown;
    unsigned last_sequence;
};

static void buffer_finish(int card, struct buffer *buffer) {
    if (buffer->pixels) {
        munmap(buffer->pixels, buffer->size);
    }
    if (buffer->framebuffer) {
        drmModeRmFB(card, buffer->framebuffer);
    }
    if (buffer->handle) {
        drmModeDestroyDumbBuffer(card, buffer->handle);
    }
    *buffer = (struct buffer){0};
}

static bool buffer_init(int card, struct buffer *buffer, const drmModeModeInfo *mode) {
    uint64_t offset;
    if (drmModeCreateDumbBuffer(card, mode->hdisplay, mode->vdisplay, 32, 0, &buffer->handle,
                                &buffer->stride, &buffer->size) ||
        drmModeAddFB(card, mode->hdisplay, mode->vdisplay, 24, 32, buffer->stride, buffer->handle,
                     &buffer->framebuffer) ||
        drmModeMapDumbBuffer(card, buffer->handle, &offset)) {
        return false;
    }
    void *pixels =
        mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, card, (off_t)offset);
    buffer->pixels = pixels == MAP_FAILED ? NULL : pixels;
    return buffer->pixels;
}

static bool set_mode(struct kms *kms, drmModeModeInfo *mode) {
    if (buffer_init(kms->card, &kms->buffers[0], mode) &&
        buffer_init(kms->card, &kms->buffers[1], mode) &&
        drmModeSetCrtc(kms->card, kms->crtc, kms->buffers[0].framebuffer, 0, 0, &kms->connector, 1,
                       mode) == 0) {
        kms->output.width = mode->hdisplay;
        kms->output.height = mode->vdisplay;
        kms->output.hertz = modes_hertz(mode);
        return true;
    }
    log_errno("the screen refused %dx%d", mode->hdisplay, mode->vdisplay);
    buffer_finish(kms->card, &kms->buffers[0]);
    buffer_finish(kms->card, &kms->buffers[1]);
    return false;
}

static GArray *rank_modes(const struct kms *kms, const drmModeConnector *connector) {
    struct screen_mode wanted;
    setting_parse_mode(section_text(kms->settings, "mode"), &wanted);
    return modes_rank(connector->modes, connector->count_modes, wanted);
}

static bool present(struct output *output, cairo_surface_t *picture) {
    struct kms *kms = (struct kms *)output;
    struct buffer *back = &kms->buffers[!kms->shown];
    cairo_region_t *whole = cairo_region_create_rectangle(
        &(cairo_rectangle_int_t){0, 0, output->width, output->height});
    display_copy(picture, whole, back->pixels, (int)back->stride);
    cairo_region_destroy(whole);
    if (drmModePageFlip(kms->card, kms->crtc, back->framebuffer, DRM_MODE_PAGE_FLIP_EVENT, kms)) {
        log_errno("cannot flip the screen");
        return false;
    }
    kms->shown = !kms->shown;
    output->flipping = true;
    return true;
}

static void flipped(int card, unsigned sequence, unsigned seconds, unsigned microseconds,
                    void *data) {
    (void)card;
    struct kms *kms = data;
    kms->output.flipping = false;
    // A card with no vertical blank counts none, and its time is only that of the request.
    if (sequence != kms->last_sequence) {
        kms->output.blank = seconds * INT64_C(1000000) + microseconds;
    }
    kms->last_sequence = sequence;
}

static void read_events(struct output *output) {
    drmHandleEvent(output->events, &(drmEventContext){.version = 2, .page_flip_handler = flipped});
}

static bool is_current(struct output *output) {
    struct kms *kms = (struct kms *)output;
    drmModeConnector *connector =
        kms_connector_find(kms->card, section_text(kms->settings, "connector"));
    connector = connector ? connector : kms_connector_find(kms->card, "auto");
    if (!connector) {
        return false;
    }
    g_autoptr(GArray) modes = rank_modes(kms, connector);
    bool same = connector->connector_id == kms->connector &&
                memcmp(modes->data, &kms->best_mode, sizeof(kms->best_mode)) == 0 &&
                !kms_connector_link_is_bad(kms->card, connector);
    drmModeFreeConnector(connector);
    return same;
}

static void close_kms(struct output *output) {
    struct kms *kms = (struct kms *)output;
    drmModeCrtc *before = kms->before;
    if (before && before->mode_valid) {
        drmModeSetCrtc(kms->card, kms->crtc, before->buffer_id, before->x, before->y,
                       &kms->connector, 1, &before->mode);
    }
    drmModeFreeCrtc(before);
    buffer_finish(kms->card, &kms->buffers[0]);
    buffer_finish(kms->card, &kms->buffers[1]);
    close(kms->card);
    g_free(kms);
}

// Returns why not, or NULL.
static char *light_up(struct kms *kms, const drmModeConnector *connector) {
    g_autofree char *name = kms_connector_name(connector);
    if (!drmIsMaster(kms->card)) {
        return g_strdup_printf("another program, such as a desktop, is using %s", name);
    }
    kms->connector = connector->connector_id;
    kms->crtc = kms_connector_crtc(kms->card, connector);
    kms->before = drmModeGetCrtc(kms->card, kms->crtc);
    g_autoptr(GArray) modes = rank_modes(kms, connector);
    kms->best_mode = g_array_index(modes, drmModeModeInfo, 0);
    for (guint i = 0; i < modes->len; i++) {
        if (set_mode(kms, &g_array_index(modes, drmModeModeInfo, i))) {
            log_line("screen: %s at %dx%d, %.2f Hz", name, kms->output.width, kms->output.height,
                     kms->output.hertz);
            return NULL;
        }
    }
    return g_strdup_printf("%s refused every mode", name);
}

struct output *kms_open(const struct section *settings, char **why) {
    static const struct output_impl impl = {present, read_events, is_current, close_kms};
    const char *wanted = section_text(settings, "connector");
    drmModeConnector *connector = NULL;
    int card = kms_connector_open_card(wanted, &connector, why);
    if (card < 0 && !section_is(settings, "connector", "auto")) {
        card = kms_connector_open_card("auto", &connector, why);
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
    *why = light_up(kms, connector);
    drmModeFreeConnector(connector);
    if (*why) {
        close_kms(&kms->output);
        return NULL;
    }
    return &kms->output;
}
