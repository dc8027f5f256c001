// A dumb buffer that the screen can show.
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

struct kms_buffer {
    int width, height;
    uint32_t handle, framebuffer, stride;
    uint64_t size;
    void *pixels;          // often write-combined, so never read
    cairo_region_t *stale; // where it differs from the latest picture; at first, everywhere
};

// Returns false and sets errno on failure. It is to be finished either way.
bool kms_buffer_init(struct kms_buffer *buffer, int card, int width, int height);
void kms_buffer_finish(struct kms_buffer *buffer, int card);
