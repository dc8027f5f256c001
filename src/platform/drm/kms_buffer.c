#include "platform/drm/kms_buffer.h"

#include <sys/mman.h>
#include <xf86drmMode.h>

bool kms_buffer_init(struct kms_buffer *buffer, int card, int width, int height) {
    *buffer = (struct kms_buffer){
        .width = width,
        .height = height,
        .stale = cairo_region_create_rectangle(&(cairo_rectangle_int_t){0, 0, width, height})};
    uint64_t offset;
    if (drmModeCreateDumbBuffer(card, width, height, 32, 0, &buffer->handle, &buffer->stride,
                                &buffer->size) ||
        drmModeAddFB(card, width, height, 24, 32, buffer->stride, buffer->handle,
                     &buffer->framebuffer) ||
        drmModeMapDumbBuffer(card, buffer->handle, &offset)) {
        return false;
    }
    void *pixels =
        mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, card, (off_t)offset);
    buffer->pixels = pixels == MAP_FAILED ? NULL : pixels;
    return buffer->pixels;
}

void kms_buffer_finish(struct kms_buffer *buffer, int card) {
    if (buffer->pixels) {
        munmap(buffer->pixels, buffer->size);
    }
    if (buffer->framebuffer) {
        drmModeRmFB(card, buffer->framebuffer);
    }
    if (buffer->handle) {
        drmModeDestroyDumbBuffer(card, buffer->handle);
    }
    cairo_region_destroy(buffer->stale);
    *buffer = (struct kms_buffer){0};
}
