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

static void copy(const struct fbdev *fbdev, pixman_image_t *source, cairo_rectangle_int_t box) {
    int x = box.x * fbdev->zoom;
    int y = box.y * fbdev->zoom;
    pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, fbdev->screen, x, y, 0, 0, x, y,
                             box.width * fbdev->zoom, box.height * fbdev->zoom);
}

static bool present(struct output *output, cairo_surface_t *picture,
                    const cairo_region_t *changed) {
    struct fbdev *fbdev = (struct fbdev *)output;
    pixman_image_t *source =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, output->width, output->height,
                                 (uint32_t *)(void *)cairo_image_surface_get_data(picture),
                                 cairo_image_surface_get_stride(picture));
    pixman_transform_t shrink;
    pixman_transform_init_scale(&shrink, pixman_fixed_1 / fbdev->zoom,
                                pixman_fixed_1 / fbdev->zoom);
    pixman_image_set_transform(source, &shrink);
    if (!fbdev->has_picture) {
        copy(fbdev, source, (cairo_rectangle_int_t){0, 0, output->width, output->height});
    }
    for (int i = 0; fbdev->has_picture && i < cairo_region_num_rectangles(changed); i++) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(changed, i, &box);
        copy(fbdev, source, box);
    }
    fbdev->has_picture = true;
    pixman_image_unref(source);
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
