// The plane that shows the picture, through the atomic interface: only that can scale a buffer, or
// tell the driver which part of it has changed.
#pragma once

#include "platform/drm/kms_buffer.h"

struct kms_plane {
    uint32_t id; // 0 if the driver has no atomic interface
    // The ids of its properties. Few drivers have the last.
    uint32_t framebuffer, source_width, source_height, damage_clips;
};

// The one that a mode set has put this buffer on.
struct kms_plane kms_plane_find(int card, const struct kms_buffer *shown);

// Shows the buffer over the whole screen, with its stale part as the damage. `flags` and `data`
// are drmModeAtomicCommit's. Returns false and sets errno on failure.
bool kms_plane_show(const struct kms_plane *plane, int card, const struct kms_buffer *buffer,
                    uint32_t flags, void *data);
