// Tests how the mode setting is read, which mode is chosen, and its timings.
#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/rng.h"
#include "engine/collection.h"
#include "platform/drm/modes.h"
#include "platform/drm/timings.h"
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

static drmModeConnector screen;

static GArray *rank(const drmModeModeInfo *listed, int count, const char *setting) {
    struct screen_mode named = {0};
    assert_true(screen_mode_parse(setting, &named, NULL));
    screen.modes = (drmModeModeInfo *)(uintptr_t)listed;
    screen.count_modes = count;
    return modes_rank(&screen, &named, pixel_limit);
}

static void assert_choice(const drmModeModeInfo *listed, int count, const char *setting, int place,
                          const char *wanted) {
    g_autoptr(GArray) modes = rank(listed, count, setting);
    assert_in_range(place, 0, modes->len - 1);
    const drmModeModeInfo *chosen = &g_array_index(modes, drmModeModeInfo, place);
    g_autofree char *got =
        g_strdup_printf("%dx%d@%.0f", chosen->hdisplay, chosen->vdisplay, timings_hertz(chosen));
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

TEST(a_limit_never_costs_the_games_own_rate) {
    drmModeModeInfo television[] = {mode(1920, 1080, 60, true), mode(1280, 720, 50, false),
                                    mode(1024, 576, 60, false)};
    drmModeModeInfo monitor[] = {mode(1280, 1024, 60, true), mode(1024, 768, 75, false),
                                 mode(800, 600, 60, false)};
    pixel_limit = 1280 * 720;
    assert_choice(television, 3, "auto", 0, "1024x576@60");
    assert_choice(television, 2, "auto", 0, "1920x1080@60");
    assert_choice(monitor, 3, "auto", 0, "800x600@60");
    pixel_limit = INT_MAX;
    drmModeModeInfo pal[] = {mode(1920, 1080, 50, true), mode(640, 480, 60, false)};
    assert_choice(pal, 2, "auto", 0, "1920x1080@50");
}

TEST(a_panel_whose_1366_is_refused_or_unlisted_gets_a_mode_of_its_shape) {
    drmModeModeInfo listed[] = {mode(1024, 768, 60, false), mode(1280, 1024, 60, false),
                                mode(1366, 768, 60, true), mode(1280, 800, 60, false),
                                mode(1280, 720, 60, false)};
    assert_choice(listed, 5, "auto", 0, "1366x768@60");
    assert_choice(listed, 5, "auto", 1, "1280x720@60");
    assert_choice(listed, 3, "auto", 1, "1360x768@60");
    // The Pi 4's driver leaves the mode out, so only the panel's measurements tell its shape.
    screen = (drmModeConnector){.mmWidth = 410, .mmHeight = 230};
    assert_choice(listed, 2, "auto", 0, "1360x768@60");
    screen = (drmModeConnector){.mmWidth = 340, .mmHeight = 270};
    assert_choice(listed, 2, "auto", 0, "1280x1024@60");
    screen = (drmModeConnector){0};
}

// These are the conditions of Linux 6.1's drm_mode_validate_basic.
static void assert_kernel_takes(const drmModeModeInfo *mode) {
    assert_true(mode->clock > 0 && mode->hdisplay > 0 && mode->vdisplay > 0);
    assert_in_range(mode->hsync_start, mode->hdisplay, mode->hsync_end);
    assert_in_range(mode->vsync_start, mode->vdisplay, mode->vsync_end);
    assert_true(mode->hsync_end <= mode->htotal && mode->vsync_end <= mode->vtotal);
}

// The figures are those of Switchres's generic_15 monitor. A porch may be off by two pixels.
static void assert_suits_15khz(const drmModeModeInfo *mode) {
    int fields = mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    double pixel = 1000.0 / mode->clock;
    double slack = fmax(2 * pixel, 0.4);
    assert_kernel_takes(mode);
    assert_in_range(lround(1000.0 * mode->clock / mode->htotal), 15625, 15750);
    assert_in_range(lround(100 * timings_hertz(mode)), 4950, 6500);
    double blank_lines = (double)(mode->vtotal - mode->vdisplay) / fields;
    assert_float_equal(timings_blank_length(mode), (blank_lines * mode->htotal * pixel), 1);
    assert_float_equal(((mode->hsync_start - mode->hdisplay) * pixel), 2.0, slack);
    assert_float_equal(((mode->hsync_end - mode->hsync_start) * pixel), 4.7, slack);
    assert_float_equal(((mode->htotal - mode->hsync_end) * pixel), 8.0, slack);
    assert_true(mode->vsync_start - mode->vdisplay >= fields);
    assert_int_equal(mode->vsync_end - mode->vsync_start, 3 * fields);
    assert_true(mode->vtotal - mode->vsync_end >= 16 * fields);
    assert_true(fields == 1 || mode->vtotal % 2 == 1);
    assert_true(mode->flags & DRM_MODE_FLAG_NHSYNC && mode->flags & DRM_MODE_FLAG_NVSYNC);
}

TEST(every_mode_for_15khz_is_within_the_monitors_range_whatever_the_screen_lists) {
    drmModeModeInfo listed[] = {mode(1024, 768, 60, true), mode(640, 480, 60, false)};
    static const char *const settings[] = {
        "15khz",      "15 kHz",     "15.7khz",     "320x240",          "256x224",
        "384x288@50", "304x256",    "640x480i",    "2560x240",         "720x576i",
        "320x240@64", "320x200@30", "640x480@60i", "720x576 @ 50 Hz i"};
    for (int i = 0; i < 2 * COUNT_OF(settings); i++) {
        bool has_floor = i % 2;
        screen.connector_type = has_floor ? DRM_MODE_CONNECTOR_HDMIA : DRM_MODE_CONNECTOR_DPI;
        g_autoptr(GArray) modes = rank(listed, COUNT_OF(listed), settings[i / 2]);
        for (guint place = 0; place < modes->len; place++) {
            const drmModeModeInfo *mode = &g_array_index(modes, drmModeModeInfo, place);
            assert_suits_15khz(mode);
            assert_float_equal(timings_aspect(mode), (4.0 / 3), 1e-6);
            assert_true(!has_floor || mode->clock >= 25000);
            // A Pi 4 refuses any odd horizontal number.
            assert_int_equal(
                (mode->hdisplay | mode->hsync_start | mode->hsync_end | mode->htotal) % 2, 0);
        }
    }
    assert_choice(listed, 2, "15khz", 0, "1280x240@60");
    screen.connector_type = DRM_MODE_CONNECTOR_DPI;
    assert_choice(listed, 2, "15khz", 0, "320x240@60");
    assert_choice(listed, 2, "640x480i", 0, "640x480@60");
}

TEST(a_composite_output_and_a_small_panel_get_their_own_timings) {
    drmModeModeInfo ntsc = {
        13500, 720, 734, 798, 858, 0, 480, 487, 493, 525, .flags = DRM_MODE_FLAG_INTERLACE};
    g_autoptr(GArray) modes = rank(&ntsc, 1, "15khz");
    assert_memory_equal(&g_array_index(modes, drmModeModeInfo, modes->len - 1), &ntsc,
                        sizeof(ntsc));
    assert_float_equal(timings_aspect(&ntsc), (4.0 / 3), 1e-6);
    drmModeModeInfo panel = {9000, 480, 482, 523, 525, 0, 272, 274, 284, 286};
    g_autoptr(GArray) own = rank(&panel, 1, "480x272");
    assert_memory_equal(own->data, &panel, sizeof(panel));
    assert_float_equal(timings_aspect(&panel), 0, 1e-6);
}

// Returns the mode that a file with this line under [display] gives, and its first problem.
static char *read_line(const char *line, char **problem) {
    static const struct game *const no_games[] = {NULL};
    g_autofree char *ini = g_strdup_printf("[display]\n%s\n", line);
    struct collection *collection = collection_open(no_games, testing_file("marquee.ini", ini, -1));
    const struct problem *first = &collection->problems.list[0];
    *problem =
        collection->problems.count ? g_strdup_printf("%d: %s", first->line, first->cause) : NULL;
    char *mode = screen_mode_format(&collection->settings->display.mode);
    collection_close(collection);
    return mode;
}

#define NUMBERS "320 336 368 426 240 244 247 262"

TEST(a_modeline_is_read_however_it_is_pasted) {
    static const char *const lines[] = {
        "mode = 6.7 " NUMBERS " -hsync -vsync",
        "mode = Modeline \"320x240_60.00\"    6.70  " NUMBERS " -HSync -VSync",
        "mode = \"320x240\" 6.700 " NUMBERS " -hsync -vsync # From the forum.",
        "mode = Modeline \"320x240_60 15.727700KHz 60.029400Hz\" 6.700000 " NUMBERS
        "   -hsync -vsync",
        "mode = Modeline \"320x240\"x60.0 6.70 " NUMBERS " -hsync -vsync (15.7 kHz e)",
        "mode = Switchres: Modeline \"320x240_60 15.7KHz 60.0Hz\" 6.7 " NUMBERS " -hsync -vsync",
        "mode = [ 9.1] (II) RADEON(0): Modeline \"a\"x60.0 6.7 " NUMBERS
        " -hsync -vsync (15.7 kHz)",
        "mode = xrandr --newmode 320x240 6.7 " NUMBERS " -vsync -hsync",
        "mode = ModeLine “320x240” 6,7\t" NUMBERS " –hsync –vsync\r",
        "mode = \"6.7 " NUMBERS " -hsync -vsync\"",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        g_autofree char *problem = NULL;
        g_autofree char *mode = read_line(lines[i], &problem);
        assert_string_equal(problem ? problem : "", "");
        assert_string_equal(mode, "6.700 " NUMBERS " -hsync -vsync");
    }
}

TEST(a_bad_mode_gets_its_line_and_cause_and_one_for_15khz_never_gives_auto) {
    static const char *const cases[][3] = {
        {"mode = 6.7 320 336 368 426 240 244 247", "has 8 numbers", "15khz"},
        {"mode = 6.7 320 368 336 426 240 244 247 262", "horizontal numbers", "15khz"},
        {"mode = 6.7 320 336 368 426 240 244 247 26", "vertical numbers", "15khz"},
        {"mode = 6.7 320 336 368 4Z6 240 244 247 262", "\"4Z6\"", "15khz"},
        {"mode = 6700 " NUMBERS, "pixel clock", "15khz"},
        {"mode = 3.7 " NUMBERS, "line rate", "15khz"},
        {"mode = 6.7 " NUMBERS " -hsnyc", "did you mean -hsync", "15khz"},
        {"mode = 6.7 " NUMBERS " +hsync -hsync", "both", "15khz"},
        {"mode = 15kzh", "only 15 kHz", "15khz"},
        {"mode = 640x480@60ie", "only 15 kHz", "15khz"},
        {"mdoe = 15khz", "did you mean mode", "15khz"},
        {"Modeline \"a\" 6.7 " NUMBERS " -hsync", "", "15khz"},
        {"mode = 65 1024 1048 1184 1344 768 771 777", "has 8 numbers", "auto"},
        {"mode = big", "is not auto", "auto"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *problem = NULL;
        g_autofree char *mode = read_line(cases[i][0], &problem);
        if (!problem || !g_str_has_prefix(problem, "2: ") || !strstr(problem, cases[i][1]) ||
            strcmp(mode, cases[i][2]) != 0) {
            fail_msg("%s gave %s and %s", cases[i][0], mode, problem);
        }
    }
}

TEST(the_shipped_line_left_below_15khz_does_not_bring_auto_back) {
    g_autofree char *problem = NULL;
    g_autofree char *mode = read_line("mode = 15khz\nmode = auto", &problem);
    assert_true(problem && strstr(problem, "set twice"));
    assert_string_equal(mode, "15khz");
}

TEST(a_modeline_is_tried_as_typed_and_then_only_at_its_monitors_rate) {
    drmModeModeInfo listed[] = {mode(1024, 768, 60, true)};
    g_autoptr(GArray) modes =
        rank(listed, 1, "13.1 640 664 728 832 480 484 490 525 interlace -hsync +vsync");
    drmModeModeInfo typed = {13100,
                             640,
                             664,
                             728,
                             832,
                             0,
                             480,
                             484,
                             490,
                             525,
                             0,
                             60,
                             DRM_MODE_FLAG_INTERLACE | DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_PVSYNC,
                             DRM_MODE_TYPE_USERDEF,
                             "640x480i"};
    assert_memory_equal(modes->data, &typed, sizeof(typed));
    for (guint i = 0; i < modes->len; i++) {
        assert_float_equal(timings_line_rate(&g_array_index(modes, drmModeModeInfo, i)), 15.73,
                           0.02);
    }
    g_autoptr(GArray) medium = rank(listed, 1, "16 512 528 592 640 384 390 395 416");
    for (guint i = 0; i < medium->len; i++) {
        assert_float_equal(timings_line_rate(&g_array_index(medium, drmModeModeInfo, i)), 25, 1e-4);
    }
    assert_choice(listed, 1, "38.25 800 832 912 1024 600 603 607 624", 0, "800x600@60");
    assert_choice(listed, 1, "38.25 800 832 912 1024 600 603 607 624", 1, "1024x768@60");
}

TEST(a_25_khz_monitor_is_asked_for_by_name_and_gets_no_other_rate) {
    static const char *const names[] = {"25khz", "24 kHz", "24.9k"};
    static drmModeModeInfo listed[1];
    listed[0] = mode(1024, 768, 60, true);
    for (int name = 0; name < COUNT_OF(names); name++) {
        g_autoptr(GArray) modes = rank(listed, 1, names[name]);
        assert_true(modes->len > 0);
        for (guint i = 0; i < modes->len; i++) {
            assert_float_equal(timings_line_rate(&g_array_index(modes, drmModeModeInfo, i)), 24.96,
                               0.01);
        }
    }
}

TEST(a_modeline_with_a_slip_of_the_finger_is_refused_or_is_one_that_the_kernel_takes) {
    struct rng rng = rng_seeded(1, 'm');
    int accepted = 0;
    for (int i = 0; i < 200; i++) {
        char text[] = "6.70 " NUMBERS " -hsync";
        text[rng_below(&rng, sizeof(text) - 1)] = "0123456789 .-x\"\xff"[rng_below(&rng, 16)];
        struct screen_mode parsed = {0};
        if (screen_mode_parse(text, &parsed, NULL)) {
            drmModeModeInfo made = timings_from_modeline(&parsed.modeline);
            assert_kernel_takes(&made);
            accepted++;
        } else {
            assert_true(screen_mode_is_15khz(&parsed));
        }
    }
    assert_in_range(accepted, 10, 190);
}

RUN_TESTS(T(the_shipped_line_left_below_15khz_does_not_bring_auto_back),
          T(a_limit_never_costs_the_games_own_rate),
          T(a_panel_whose_1366_is_refused_or_unlisted_gets_a_mode_of_its_shape),
          T(every_mode_for_15khz_is_within_the_monitors_range_whatever_the_screen_lists),
          T(a_composite_output_and_a_small_panel_get_their_own_timings),
          T(a_modeline_is_read_however_it_is_pasted),
          T(a_bad_mode_gets_its_line_and_cause_and_one_for_15khz_never_gives_auto),
          T(a_modeline_is_tried_as_typed_and_then_only_at_its_monitors_rate),
          T(a_25_khz_monitor_is_asked_for_by_name_and_gets_no_other_rate),
          T(a_modeline_with_a_slip_of_the_finger_is_refused_or_is_one_that_the_kernel_takes),
          T(under_a_limit_the_largest_mode_of_the_screens_shape_is_taken),
          T(the_preferred_size_is_taken_at_the_rate_nearest_60),
          T(above_1080p_the_largest_mode_that_is_not_is_taken),
          T(an_unlisted_mode_is_generated_with_the_listed_ones_behind_it))
