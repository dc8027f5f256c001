#include "platform/drm/kms_plane.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static uint32_t plane_showing(int card, uint32_t framebuffer) {
    drmModePlaneRes *planes = drmModeGetPlaneResources(card);
    uint32_t found = 0;
    for (uint32_t i = 0; planes && i < planes->count_planes && !found; i++) {
        drmModePlane *plane = drmModeGetPlane(card, planes->planes[i]);
        found = plane && plane->fb_id == framebuffer ? plane->plane_id : 0;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

static uint32_t property_called(int card, const drmModeObjectProperties *all, const char *name) {
    uint32_t found = 0;
    for (uint32_t i = 0; all && i < all->count_props && !found; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, all->props[i]);
        found = property && strcmp(property->name, name) == 0 ? property->prop_id : 0;
        drmModeFreeProperty(property);
    }
    return found;
}

struct kms_plane kms_plane_find(int card, const struct kms_buffer *shown) {
    if (drmSetClientCap(card, DRM_CLIENT_CAP_ATOMIC, 1) != 0) {
        return (struct kms_plane){0};
    }
    // The atomic capability switches this one on too, which would change the list of modes.
    drmSetClientCap(card, DRM_CLIENT_CAP_ASPECT_RATIO, 0);
    uint32_t id = plane_showing(card, shown->framebuffer);
    drmModeObjectProperties *all = drmModeObjectGetProperties(card, id, DRM_MODE_OBJECT_PLANE);
    struct kms_plane plane = {
        all ? id : 0, property_called(card, all, "FB_ID"), property_called(card, all, "SRC_W"),
        property_called(card, all, "SRC_H"), property_called(card, all, "FB_DAMAGE_CLIPS")};
    drmModeFreeObjectProperties(all);
    return plane;
}

// Returns a blob that lists the damage, or 0 on failure, which a driver takes to mean the whole
// buffer.
static uint32_t make_clips(int card, const cairo_region_t *damage) {
    int count = cairo_region_num_rectangles(damage);
    g_autofree struct drm_mode_rect *clips = g_new(struct drm_mode_rect, MAX(count, 1));
    // An empty list would also mean the whole buffer, so no damage is sent as one pixel.
    clips[0] = (struct drm_mode_rect){0, 0, 1, 1};
    for (int i = 0; i < count; i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(damage, i, &box);
        clips[i] = (struct drm_mode_rect){box.x, box.y, box.x + box.width, box.y + box.height};
    }
    uint32_t blob = 0;
    drmModeCreatePropertyBlob(card, clips, MAX(count, 1) * sizeof(*clips), &blob);
    return blob;
}

bool kms_plane_show(const struct kms_plane *plane, int card, const struct kms_buffer *buffer,
                    uint32_t flags, void *data) {
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    drmModeAtomicAddProperty(request, plane->id, plane->framebuffer, buffer->framebuffer);
    // The sizes are in 16.16 fixed point. The plane's place stays as the mode set left it.
    drmModeAtomicAddProperty(request, plane->id, plane->source_width,
                             (uint64_t)buffer->width << 16);
    drmModeAtomicAddProperty(request, plane->id, plane->source_height,
                             (uint64_t)buffer->height << 16);
    uint32_t clips = plane->damage_clips ? make_clips(card, buffer->stale) : 0;
    if (clips) {
        drmModeAtomicAddProperty(request, plane->id, plane->damage_clips, clips);
    }
    int result = drmModeAtomicCommit(card, request, flags, data);
    if (clips) {
        drmModeDestroyPropertyBlob(card, clips);
    }
    drmModeAtomicFree(request);
    errno = -result;
    return result == 0;
}
