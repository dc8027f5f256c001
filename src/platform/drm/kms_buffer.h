// A dumb buffer is memory that the processor draws into and the screen can show.
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

struct kms_buffer {
    int width, height;
    uint32_t handle, framebuffer, stride;
    uint64_t size;
    void *pixels; // This memory is often write-combined, so reading it is very slow.
    // This is where the buffer differs from the latest picture. At first it is the whole buffer.
    cairo_region_t *stale;
};

// Makes a buffer and maps it. Returns false and sets errno on failure. Either way, the caller must
// call kms_buffer_finish.
bool kms_buffer_init(struct kms_buffer *buffer, int card, int width, int height);

// Frees the buffer and sets it to {0}. A buffer that is {0} already is allowed.
void kms_buffer_finish(struct kms_buffer *buffer, int card);
