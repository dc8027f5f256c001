// Tests which back end is chosen. Only the headless one is started, since the others need devices.
#include "platform/backend.h"
#include "support/testing.h"

static enum backend_kind choose(enum backend_kind wanted, const char *x11, const char *wayland) {
    g_setenv("DISPLAY", x11, TRUE);
    g_setenv("WAYLAND_DISPLAY", wayland, TRUE);
    struct backend *backend = backend_autocreate(NULL, wanted);
    enum backend_kind kind = backend_kind(backend);
    backend_destroy(backend);
    return kind;
}

TEST(a_desktop_gets_a_window_and_a_console_the_screen_unless_a_kind_is_named) {
    assert_int_equal(choose(BACKEND_AUTO, ":0", ""), BACKEND_WINDOW);
    assert_int_equal(choose(BACKEND_AUTO, "", "wayland-0"), BACKEND_WINDOW);
    assert_int_equal(choose(BACKEND_AUTO, "", ""), BACKEND_DRM);
    assert_int_equal(choose(BACKEND_DRM, ":0", ""), BACKEND_DRM);
    assert_int_equal(choose(BACKEND_NONE, ":0", ""), BACKEND_NONE);
}

TEST(there_is_a_display_only_between_start_and_stop) {
    struct backend *backend = backend_autocreate(NULL, BACKEND_NONE);
    assert_null(backend_display(backend));
    assert_true(backend_start(backend, NULL, NULL, NULL));
    assert_int_equal(backend_display(backend)->width, 1280);
    backend_stop(backend);
    assert_null(backend_display(backend));
    backend_destroy(backend);
}

RUN_TESTS(T(a_desktop_gets_a_window_and_a_console_the_screen_unless_a_kind_is_named),
          T(there_is_a_display_only_between_start_and_stop))
