// Drives the plane that shows the picture. Only the atomic interface can scale a buffer, or
// tell the driver which part of it has changed.
#pragma once

#include "platform/drm/kms_buffer.h"

struct kms_plane {
    uint32_t id; // This is 0 if the driver has no atomic interface.
    // These are the ids of its properties. Few drivers have damage clips.
    uint32_t framebuffer, source_width, source_height, damage_clips;
};

// Returns the plane that a mode set has put this buffer on.
struct kms_plane kms_plane_find(int card, const struct kms_buffer *shown);

// Shows the buffer over the whole screen, with its stale part as the damage. `flags` and `data`
// are drmModeAtomicCommit's. Returns false and sets errno on failure.
bool kms_plane_show(const struct kms_plane *plane, int card, const struct kms_buffer *buffer,
                    uint32_t flags, void *data);
