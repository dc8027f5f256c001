// Screens that come, go and change, at the boundary of libdrm and udev, whose functions this file
// stands in for. The card is an ordinary file, which holds its buffers.
#include <errno.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "config/settings.h"
#include "platform/hotplug.h"
#include "platform/output.h"
#include "support/testing.h"

#define UNUSED G_GNUC_UNUSED

enum {
    BUFFER_BYTES = 1 << 24,
};

static struct {
    const char *path;
    int width, height; // of the screen; 0 for none
    int refused_width;
    int mode_width; // that was last set
    int mode_sets, buffers, handles;
    uint32_t on_show;
    void *flip_data;
    bool stalls;
} card;
static int announcements[2];

int glob(const char *pattern, int flags UNUSED, int (*on_error)(const char *, int) UNUSED,
         glob_t *found) {
    assert_string_equal(pattern, "/dev/dri/card*");
    *found = (glob_t){.gl_pathc = 1, .gl_pathv = (char **)&card.path};
    return 0;
}

void globfree(glob_t *found UNUSED) {
}

struct output *fbdev_open(const char *path UNUSED, char **why UNUSED) {
    return NULL;
}

struct udev_monitor *hotplug_watch(struct udev *udev UNUSED, const char *const *subsystems UNUSED) {
    return NULL;
}

int hotplug_descriptor(struct udev_monitor *monitor UNUSED) {
    return announcements[0];
}

struct udev_device *udev_monitor_receive_device(struct udev_monitor *monitor UNUSED) {
    assert_int_equal(read(announcements[0], (char[1]){0}, 1), 1);
    return NULL;
}

drmModeRes *drmModeGetResources(int fd UNUSED) {
    static uint32_t id = 7;
    return g_memdup2(&(drmModeRes){.count_crtcs = 1,
                                   .crtcs = g_memdup2(&id, 4),
                                   .count_connectors = 1,
                                   .connectors = g_memdup2(&id, 4)},
                     sizeof(drmModeRes));
}

drmModeConnector *drmModeGetConnector(int fd UNUSED, uint32_t id) {
    drmModeModeInfo modes[] = {{60000, card.width, .htotal = 1000, .vdisplay = card.height,
                                .vtotal = 1000, .type = DRM_MODE_TYPE_PREFERRED},
                               {60000, 640, .htotal = 1000, .vdisplay = 480, .vtotal = 1000}};
    drmModeConnector connector = {id,
                                  .connector_type = DRM_MODE_CONNECTOR_HDMIA,
                                  .connector_type_id = 1,
                                  .connection =
                                      card.width ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED,
                                  .count_modes = card.width ? 2 : 0,
                                  .modes = g_memdup2(modes, sizeof(modes))};
    return g_memdup2(&connector, sizeof(connector));
}

drmModeEncoder *drmModeGetEncoder(int fd UNUSED, uint32_t id UNUSED) {
    return NULL;
}

drmModeCrtc *drmModeGetCrtc(int fd UNUSED, uint32_t id UNUSED) {
    return NULL;
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd UNUSED, const drmModeConnector *connector UNUSED) {
    return 1;
}

int drmIsMaster(int fd UNUSED) {
    return 1;
}

int drmModeCreateDumbBuffer(int fd UNUSED, uint32_t width, uint32_t height, uint32_t bits UNUSED,
                            uint32_t flags UNUSED, uint32_t *handle, uint32_t *pitch,
                            uint64_t *size) {
    card.buffers++;
    *handle = 1 + card.handles++ % 2;
    *pitch = width * 4 + 64;
    *size = (uint64_t)*pitch * height;
    return 0;
}

int drmModeDestroyDumbBuffer(int fd UNUSED, uint32_t handle UNUSED) {
    card.buffers--;
    return 0;
}

int drmModeMapDumbBuffer(int fd UNUSED, uint32_t handle, uint64_t *offset) {
    *offset = (uint64_t)handle * BUFFER_BYTES;
    return 0;
}

int drmModeAddFB(int fd UNUSED, uint32_t width UNUSED, uint32_t height UNUSED, uint8_t depth UNUSED,
                 uint8_t bits UNUSED, uint32_t pitch UNUSED, uint32_t handle, uint32_t *id) {
    *id = handle;
    return 0;
}

int drmModeRmFB(int fd UNUSED, uint32_t id UNUSED) {
    return 0;
}

int drmModeSetCrtc(int fd UNUSED, uint32_t crtc UNUSED, uint32_t buffer, uint32_t x UNUSED,
                   uint32_t y UNUSED, uint32_t *connectors UNUSED, int count UNUSED,
                   drmModeModeInfo *mode) {
    if (mode->hdisplay == card.refused_width) {
        return -(errno = EINVAL);
    }
    card.mode_sets++;
    card.mode_width = mode->hdisplay;
    card.on_show = buffer;
    card.flip_data = NULL;
    return 0;
}

int drmModePageFlip(int fd UNUSED, uint32_t crtc UNUSED, uint32_t buffer, uint32_t flags UNUSED,
                    void *data) {
    assert_null(card.flip_data);
    assert_int_not_equal(buffer, card.on_show);
    card.on_show = buffer;
    card.flip_data = data;
    return 0;
}

int drmHandleEvent(int fd, drmEventContext *context) {
    static unsigned sequence;
    if (card.flip_data && !card.stalls) {
        context->page_flip_handler(fd, ++sequence, 5, 0, g_steal_pointer(&card.flip_data));
    }
    return 0;
}

static struct settings *settings;
static struct display *display;

static void plug(int width, int height) {
    card.width = width;
    card.height = height;
    assert_int_equal(write(announcements[1], "", 1), 1);
    display->impl->wait(display, 0);
}

static void start(void) {
    display_destroy(display);
    assert_int_equal(card.buffers, 0);
    memset(&card, 0, sizeof(card));
    card.path = testing_file("card0", "", 0);
    assert_int_equal(truncate(card.path, 3L * BUFFER_BYTES), 0);
    assert_int_equal(pipe(announcements), 0);
    settings = settings ? settings : settings_create();
    display = screen_create(settings->display);
    display->impl->wait(display, 0);
}

// The last pixel of a picture reaches the buffer that is on show.
static void assert_shows(int width, int height) {
    static uint32_t colour;
    assert_int_equal(display->width, width);
    assert_int_equal(card.mode_width, width);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    ((uint32_t *)cairo_image_surface_get_data(picture))[width * height - 1] = ++colour;
    cairo_region_t *changed =
        cairo_region_create_rectangle(&(cairo_rectangle_int_t){width - 1, height - 1, 1, 1});
    display->impl->present(display, picture, changed);
    cairo_region_destroy(changed);
    cairo_surface_destroy(picture);
    display->impl->wait(display, 0);

    uint32_t shown = 0;
    FILE *memory = fopen(card.path, "rb");
    fseek(memory, (long)card.on_show * BUFFER_BYTES + (long)height * (width * 4 + 64) - 68,
          SEEK_SET);
    assert_int_equal(fread(&shown, 4, 1, memory), 1);
    fclose(memory);
    assert_int_equal(shown, colour);
}

TEST(a_screen_that_comes_late_or_comes_back_with_another_size_gets_the_picture) {
    start();
    assert_int_equal(display->width, 0);
    plug(1280, 720);
    assert_shows(1280, 720);
    assert_int_equal(display->blank, 5000000);
    plug(0, 0);
    assert_int_equal(display->width, 0);
    plug(1024, 768);
    assert_shows(1024, 768);
    plug(1920, 1080);
    assert_shows(1920, 1080);
}

TEST(news_that_changes_nothing_sets_no_mode) {
    start();
    plug(1280, 720);
    plug(1280, 720);
    assert_int_equal(card.mode_sets, 1);
}

TEST(a_mode_that_is_refused_gives_way_to_the_next) {
    start();
    card.refused_width = 1366;
    plug(1366, 768);
    assert_shows(640, 480);
    assert_int_equal(card.buffers, 2);
}

TEST(it_is_busy_until_the_flip_is_done) {
    start();
    plug(800, 600);
    card.stalls = true;
    assert_shows(800, 600);
    assert_true(display->busy);
    card.stalls = false;
    display->impl->wait(display, 0);
    assert_false(display->busy);
}

RUN_TESTS(T(a_screen_that_comes_late_or_comes_back_with_another_size_gets_the_picture),
          T(news_that_changes_nothing_sets_no_mode),
          T(a_mode_that_is_refused_gives_way_to_the_next), T(it_is_busy_until_the_flip_is_done))
