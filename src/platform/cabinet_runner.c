#include "platform/cabinet_runner.h"

#include <glib.h>
#include <math.h>

#include "cabinet/show/logo_still.h"
#include "gfx/frame.h"
#include "platform/alsa/speaker.h"
#include "platform/doctor/machine_survey.h"
#include "platform/frame_loop.h"
#include "platform/logo_fade.h"
#include "platform/net/link_port.h"
#include "platform/net/network_monitor.h"
#include "platform/net/venue_runner.h"
#include "platform/outputs/output_driver.h"
#include "platform/system/machine.h"

enum {
    // The input delay on the screen is the median of this many presses.
    PRESSES_SHOWN = 15,
    // A device that is this slow to open no longer holds the first page back.
    LONGEST_OPENING_TICKS = 3 * TICKS_PER_SECOND,
};

struct runner {
    const struct settings *settings;
    const struct store *store;
    struct cabinet *cabinet;
    struct speaker *speaker;
    struct network_monitor *network;
    struct link_port *link;
    struct output_driver *outputs;
    struct venue_runner *venue;
    struct frame *frame;
    const char *cache_folder;
    struct timing *timing;
    int64_t mode_set_at;
    bool is_on_screen;

    const struct backend *backend;
    struct logo_fade *fade; // This is NULL unless the boot logo is on the screen.
    int opening_ticks;      // These count from when the supervisor had found the controls.
    bool controls_are_ready;

    // The health is measured once a second. These say when that was last done.
    struct health health;
    int64_t health_second, health_frames;
};

static void on_device_event(void *data, const struct device_event *event) {
    struct runner *runner = data;
    struct device_event placed = *event;
    if (event->kind == DEVICE_FINGER) {
        // A touch is given on the screen, but the picture may be rotated and have a margin.
        struct vec at =
            frame_locate(runner->frame, (struct vec){event->x / TOUCH_FULL, event->y / TOUCH_FULL});
        placed.x = at.x * TOUCH_FULL;
        placed.y = at.y * TOUCH_FULL;
    } else if (event->kind == DEVICE_KEY && event->value == 1) {
        timing_pressed(runner->timing, event->microseconds);
    }
    output_driver_handle_event(runner->outputs, event);
    cabinet_handle_event(runner->cabinet, &placed);
}

static void fit_frame(struct runner *runner, int width, int height, double aspect) {
    const struct display_settings *display = &runner->settings->display;
    frame_fit(&runner->frame,
              (struct frame_shape){width, height, display->rotation, display->margin, aspect});
}

static void report_health(struct runner *runner, const struct display *display) {
    const struct timing *timing = runner->timing;
    if (timing->ticks / TICKS_PER_SECOND != runner->health_second) {
        int frames = (int)(timing->frames - runner->health_frames);
        runner->health_second = timing->ticks / TICKS_PER_SECOND;
        runner->health_frames = timing->frames;
        runner->health = (struct health){
            .frame_rate = frames,
            .frame_ms = timing_percentile(&timing->frame_times, frames, 0.5),
            .longest_frame_ms = timing_percentile(&timing->frame_times, frames, 1),
            .late_frames = timing->late_frames,
            .delay_ms = timing_percentile(&timing->delays, PRESSES_SHOWN, 0.5),
        };
    }
    runner->health.sample = timing_sample(timing, display, runner->is_on_screen);
    runner->health.has_sound = speaker_is_playing(runner->speaker);
    runner->health.outputs = output_driver_feedback(runner->outputs);
    const struct interfaces *interfaces =
        network_monitor_update(runner->network, &runner->settings->network);
    runner->health.network = interfaces->status;
    runner->health.link = link_port_update(runner->link, runner->settings, &interfaces->broadcasts);
    runner->health.venue = venue_runner_step(runner->venue);
    cabinet_set_health(runner->cabinet, runner->health);
}

// Starts the fade once the controls work. They are first checked in the frame after the supervisor
// has found them, since only then has the loop read udev's events about them.
static void step_fade(struct runner *runner, int ticks) {
    runner->controls_are_ready |=
        runner->opening_ticks > LONGEST_OPENING_TICKS ||
        (runner->opening_ticks > 0 && backend_controls_are_ready(runner->backend));
    if (runner->controls_are_ready) {
        logo_fade_step(runner->fade, ticks);
    } else if (machine_has_found_controls()) {
        runner->opening_ticks += ticks;
    }
}

static void step(void *data, const struct display *display, int ticks) {
    struct runner *runner = data;
    // The service menu can change the picture's shape or the sound output at any tick.
    if (display->width > 0) {
        fit_frame(runner, display->width, display->height, display->aspect);
        frame_set_real_time(runner->frame, runner->cache_folder);
    }
    speaker_set_output(runner->speaker, runner->settings->audio.device);
    if (display->mode_set_at != runner->mode_set_at) {
        runner->mode_set_at = display->mode_set_at;
        speaker_look_again(runner->speaker);
    }
    report_health(runner, display);
    if (runner->fade) {
        step_fade(runner, ticks);
    }
    for (int tick = 0; tick < ticks; tick++) {
        struct panel panel = cabinet_read_panel(runner->cabinet, g_get_monotonic_time());
        cabinet_step(runner->cabinet, &panel, frame_canvas(runner->frame)->width);
    }
    output_driver_update(runner->outputs, cabinet_outputs(runner->cabinet));
}

static void draw(void *data, struct display *display) {
    struct runner *runner = data;
    const struct picture *picture = NULL;
    if (!runner->fade || logo_fade_needs_picture(runner->fade, display)) {
        cabinet_draw(runner->cabinet, frame_canvas(runner->frame));
        picture = frame_finish(runner->frame);
        runner->timing->is_loading = sprite_cache_is_loading(frame_sprites(runner->frame));
    }
    if (!runner->fade) {
        display_present(display, picture);
    } else if (logo_fade_present(runner->fade, display, picture)) {
        g_clear_pointer(&runner->fade, logo_fade_destroy);
    }
    sprite_cache_wake_painters(frame_sprites(runner->frame));
}

// Takes over the logo that the supervisor has on the screen.
static void start_fade(struct runner *runner, const struct cabinet_setup *setup) {
    g_autofree struct boot_logo *logo = g_new(struct boot_logo, 1);
    logo_still_load(setup->collection, setup->data_folder, logo);
    runner->fade = logo_fade_create(logo);
    display_set_poster(backend_display(runner->backend), logo_fade_poster(runner->fade));
}

static bool is_healthy(void *data) {
    const struct runner *runner = data;
    return !store_is_failing(runner->store);
}

static struct host make_host(void) {
    struct host host = {.now = machine_now,
                        .set_time = machine_set_time,
                        .power_off = machine_power_off,
                        .sound_outputs = speaker_list_outputs,
                        .survey = machine_survey_take,
                        .updater = machine_updater(),
                        .data_state = machine_data_state()};
    if (machine_is_supervised()) {
        host.mount_usb_drive = machine_mount_usb_drive;
        host.unmount_usb_drive = machine_unmount_usb_drive;
        host.restore_files = machine_restore_files;
        host.format_data = machine_format_data;
    }
    return host;
}

bool cabinet_runner_run(struct loop *loop, struct backend *backend, struct cabinet_setup setup,
                        double seconds, struct timing *timing) {
    machine_connect(loop);
    setup.in_window = backend_kind(backend) == BACKEND_WINDOW;
    setup.follows_boot_logo = machine_is_supervised() && backend_kind(backend) == BACKEND_DRM;
    setup.host = make_host();
    setup.mixer = mixer_create(0);
    struct link_port *link = link_port_create(loop);
    setup.link = link_port_transport(link);
    struct runner runner = {.settings = setup.collection->settings,
                            .store = setup.store,
                            .cabinet = cabinet_create(setup),
                            .speaker = speaker_create(loop, setup.mixer, setup.in_window),
                            .network = network_monitor_create(loop),
                            .link = link,
                            .cache_folder = setup.cache_folder,
                            .backend = backend,
                            .is_on_screen = backend_kind(backend) != BACKEND_NONE,
                            .timing = timing};
    runner.outputs =
        output_driver_create(loop, runner.settings, backend_kind(backend) == BACKEND_DRM);
    runner.venue = venue_runner_create(&setup, runner.cabinet);
    // Until there is a screen, the cabinet runs as if there were one of the usual size.
    fit_frame(&runner, DISPLAY_DEFAULT_WIDTH, DISPLAY_DEFAULT_HEIGHT, 0);

    bool started = backend_start(backend, runner.settings, on_device_event, &runner);
    if (started && setup.follows_boot_logo) {
        start_fade(&runner, &setup);
    }
    if (started) {
        int64_t end = isinf(seconds) ? LOOP_NEVER
                                     : g_get_monotonic_time() + llround(seconds * G_USEC_PER_SEC);
        frame_loop_run(loop, backend, (struct frame_handler){step, draw, &runner, is_healthy},
                       timing, end);
    }

    backend_stop(backend);
    // The cabinet waits for its backup thread, which may itself be waiting for the supervisor.
    machine_disconnect();
    venue_runner_destroy(runner.venue);
    output_driver_destroy(runner.outputs);
    speaker_destroy(runner.speaker);
    cabinet_destroy(runner.cabinet);
    link_port_destroy(link);
    network_monitor_destroy(runner.network);
    logo_fade_destroy(runner.fade);
    frame_destroy(runner.frame);
    mixer_destroy(setup.mixer);
    return started;
}
