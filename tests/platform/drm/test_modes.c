// Tests which screen mode is chosen.
#include <limits.h>

#include "platform/drm/modes.h"
#include "support/testing.h"

static drmModeModeInfo mode(int width, int height, double hertz, bool preferred) {
    return (drmModeModeInfo){.clock = (uint32_t)(hertz * 5000 * 3),
                             .hdisplay = width,
                             .htotal = 5000,
                             .vdisplay = height,
                             .vtotal = 3000,
                             .type = preferred ? DRM_MODE_TYPE_PREFERRED : 0};
}

static int pixel_limit = INT_MAX;

static void assert_choice(const drmModeModeInfo *listed, int count, const char *setting, int place,
                          const char *wanted) {
    struct screen_mode named;
    setting_parse_mode(setting, &named);
    g_autoptr(GArray) modes = modes_rank(listed, count, named, pixel_limit);
    const drmModeModeInfo *chosen = &g_array_index(modes, drmModeModeInfo, place);
    g_autofree char *got =
        g_strdup_printf("%dx%d@%.0f", chosen->hdisplay, chosen->vdisplay, modes_hertz(chosen));
    assert_string_equal(got, wanted);
    assert_true(chosen->htotal > chosen->hdisplay && chosen->vtotal > chosen->vdisplay);
}

TEST(the_preferred_size_is_taken_at_the_rate_nearest_60) {
    drmModeModeInfo listed[] = {mode(1920, 1080, 60, false), mode(1280, 1024, 75, true),
                                mode(1280, 1024, 60, false), mode(1280, 1024, 50, false)};
    assert_choice(listed, COUNT_OF(listed), "auto", 0, "1280x1024@60");
    assert_choice(listed, COUNT_OF(listed), "1280x1024@75", 0, "1280x1024@75");
    assert_choice(listed, COUNT_OF(listed), "1920x1080", 0, "1920x1080@60");
}

TEST(above_1080p_the_largest_mode_that_is_not_is_taken) {
    drmModeModeInfo listed[] = {mode(3840, 2160, 30, true), mode(2560, 1440, 60, false),
                                mode(1280, 720, 60, false), mode(1920, 1080, 24, false),
                                mode(1920, 1080, 60, false)};
    assert_choice(listed, COUNT_OF(listed), "auto", 0, "1920x1080@60");
    assert_choice(listed, COUNT_OF(listed), "auto", 1, "1280x720@60");
    assert_choice(listed, COUNT_OF(listed), "3840x2160", 0, "3840x2160@30");
}

TEST(an_unlisted_mode_is_generated_with_the_listed_ones_behind_it) {
    drmModeModeInfo listed[] = {mode(1920, 1080, 60, true)};
    assert_choice(listed, 1, "1280x720", 0, "1280x720@60");
    assert_choice(listed, 1, "1366x768@50", 0, "1366x768@50");
    assert_choice(listed, 1, "1280x720", 1, "1920x1080@60");
    assert_choice(NULL, 0, "auto", 0, "1024x768@60");
}

TEST(under_a_limit_the_largest_mode_of_the_screens_shape_is_taken) {
    drmModeModeInfo listed[] = {mode(1280, 1024, 60, true), mode(1280, 720, 60, false),
                                mode(1024, 768, 60, false), mode(800, 600, 60, false)};
    pixel_limit = 1280 * 720;
    assert_choice(listed, COUNT_OF(listed), "auto", 0, "1024x768@60");
    assert_choice(listed, COUNT_OF(listed), "1280x1024", 0, "1280x1024@60");
    listed[0] = mode(1920, 1080, 60, true);
    assert_choice(listed, COUNT_OF(listed), "auto", 0, "1280x720@60");
    pixel_limit = INT_MAX;
}

RUN_TESTS(T(under_a_limit_the_largest_mode_of_the_screens_shape_is_taken),
          T(the_preferred_size_is_taken_at_the_rate_nearest_60),
          T(above_1080p_the_largest_mode_that_is_not_is_taken),
          T(an_unlisted_mode_is_generated_with_the_listed_ones_behind_it))
