#include "platform/fbdev/fbdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/fb.h>
#include <pixman.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/log.h"

struct fbdev {
    struct output output;
    void *memory;
    size_t size;
    pixman_image_t *screen;
    int zoom; // A screen that is too large shows each pixel this many times as wide and high.
    bool has_picture;
};

static void show_piece(void *data, struct area area, uint32_t *pixels, int stride) {
    const struct fbdev *fbdev = data;
    int zoom = fbdev->zoom;
    int width = area.right - area.left;
    int height = area.bottom - area.top;
    pixman_image_t *piece =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, pixels, stride * 4);
    pixman_transform_t shrink;
    pixman_transform_init_scale(&shrink, pixman_fixed_1 / zoom, pixman_fixed_1 / zoom);
    pixman_image_set_transform(piece, &shrink);
    // pixman changes an image as it uses it, so two threads cannot share one.
    pixman_image_t *screen = pixman_image_create_bits(
        pixman_image_get_format(fbdev->screen), pixman_image_get_width(fbdev->screen),
        pixman_image_get_height(fbdev->screen), pixman_image_get_data(fbdev->screen),
        pixman_image_get_stride(fbdev->screen));
    pixman_image_composite32(PIXMAN_OP_SRC, piece, NULL, screen, 0, 0, 0, 0, area.left * zoom,
                             area.top * zoom, width * zoom, height * zoom);
    pixman_image_unref(screen);
    pixman_image_unref(piece);
}

static bool present(struct output *output, const struct picture *picture) {
    struct fbdev *fbdev = (struct fbdev *)output;
    picture->compose(picture, fbdev->has_picture ? picture->changed : NULL, show_piece, fbdev);
    fbdev->has_picture = true;
    return true;
}

// The hot-plug may have brought a card with a real driver, so the search always starts again.
static bool is_current(struct output *output) {
    (void)output;
    return false;
}

static void close_fbdev(struct output *output) {
    struct fbdev *fbdev = (struct fbdev *)output;
    pixman_image_unref(fbdev->screen);
    munmap(fbdev->memory, fbdev->size);
    g_free(fbdev);
}

static pixman_format_code_t format_of(const struct fb_var_screeninfo *mode) {
    int type = mode->red.offset > mode->blue.offset ? PIXMAN_TYPE_ARGB : PIXMAN_TYPE_ABGR;
    return PIXMAN_FORMAT(mode->bits_per_pixel, type, 0, mode->red.length, mode->green.length,
                         mode->blue.length);
}

struct output *fbdev_open(const char *path, int pixel_limit, const struct problem_site *site) {
    static const struct output_impl impl = {present, NULL, is_current, close_fbdev};
    struct fb_var_screeninfo mode = {0};
    struct fb_fix_screeninfo layout = {0};
    void *memory = MAP_FAILED;
    int device = open(path, O_RDWR | O_CLOEXEC);
    if (device >= 0 && ioctl(device, FBIOGET_VSCREENINFO, &mode) == 0 &&
        ioctl(device, FBIOGET_FSCREENINFO, &layout) == 0) {
        memory = mmap(NULL, layout.smem_len, PROT_READ | PROT_WRITE, MAP_SHARED, device, 0);
    }
    int error = errno;
    if (device >= 0) {
        close(device);
    }
    if (memory == MAP_FAILED) {
        if (error != ENOENT) {
            problems_report(site, "cannot use %s: %s", path, g_strerror(error));
        }
        return NULL;
    }
    if (mode.bits_per_pixel < 16 || layout.line_length % 4 != 0 ||
        !pixman_format_supported_destination(format_of(&mode))) {
        problems_report(site, "%s has a format of %u bits that cannot be drawn to", path,
                        mode.bits_per_pixel);
        munmap(memory, layout.smem_len);
        return NULL;
    }

    struct fbdev *fbdev = g_new0(struct fbdev, 1);
    int zoom = 1;
    while ((int)(mode.xres / zoom * (mode.yres / zoom)) > MIN(pixel_limit, OUTPUT_PIXEL_LIMIT)) {
        zoom++;
    }
    void *visible = (char *)memory + (size_t)mode.yoffset * layout.line_length;
    *fbdev = (struct fbdev){
        {&impl, (int)mode.xres / zoom, (int)mode.yres / zoom, .events = -1},
        memory,
        layout.smem_len,
        pixman_image_create_bits(format_of(&mode), (int)mode.xres, (int)mode.yres, visible,
                                 (int)layout.line_length),
        .zoom = zoom,
    };
    log_line("screen: %s at %ux%u", path, mode.xres, mode.yres);
    return &fbdev->output;
}
