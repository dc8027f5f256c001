// Picks the back ends, and runs the cabinet on them in real time.
#include <glib.h>
#include <stdlib.h>

#include "base/log.h"
#include "cabinet/cabinet.h"
#include "cli/command.h"
#include "cli/stop.h"
#include "config/text_file.h"
#include "gfx/frame.h"
#include "platform/alsa/sound_cards.h"
#include "platform/alsa/speaker.h"
#include "platform/display.h"
#include "platform/frame_clock.h"
#include "platform/input/gpio.h"
#include "platform/input/inputs.h"
#include "platform/system/console.h"
#include "platform/system/machine.h"
#include "platform/timing.h"
#include "store/log_history.h"

enum back_end {
    BACK_END_AUTO,
    BACK_END_DRM,
    BACK_END_WINDOW,
    BACK_END_NONE,
};

enum {
    HEADLESS_WIDTH = 1280,
    HEADLESS_HEIGHT = 720,
    PRESSES_SHOWN = 15, // whose median delay is on the screen
};

struct rig {
    enum back_end back_end;
    const struct settings *settings;
    struct cabinet *cabinet;
    struct mixer *mixer;
    struct speaker *speaker;
    char *sound_output;      // the setting that the speaker was made for
    struct display *display; // both NULL while another console has them
    struct inputs *inputs;
    struct gpio *gpio;
    struct frame *frame;

    struct frame_clock clock;
    struct timing timing;
    int64_t ticks;
    int64_t second, frames_before_it; // for the frame rate
    struct health health;
};

static void handle_event(void *data, const struct device_event *event) {
    struct rig *rig = data;
    struct device_event placed = *event;
    if (event->kind == DEVICE_FINGER) {
        struct vec at =
            frame_locate(rig->frame, (struct vec){event->x / TOUCH_FULL, event->y / TOUCH_FULL});
        placed.x = at.x * TOUCH_FULL;
        placed.y = at.y * TOUCH_FULL;
    } else if (event->kind == DEVICE_KEY && event->value == 1) {
        timing_pressed(&rig->timing, event->microseconds);
    } else if (event->kind == DEVICE_ADDED && rig->back_end == BACK_END_DRM) {
        log_line("controls: %s on %s", event->info->name, event->info->port);
    }
    console_watch_keys(event);
    cabinet_handle_event(rig->cabinet, &placed);
}

static struct display *open_window(struct rig *rig) {
#ifdef HAVE_WINDOW
    return window_create(&rig->settings->display, handle_event, rig);
#else
    (void)rig;
    log_line("this build has no window; try --display drm or --display none");
    return NULL;
#endif
}

static void open_devices(struct rig *rig) {
    if (rig->back_end == BACK_END_NONE) {
        rig->display = headless_create(HEADLESS_WIDTH, HEADLESS_HEIGHT);
    } else if (rig->back_end == BACK_END_WINDOW) {
        rig->display = open_window(rig);
        rig->inputs = inputs_create(INPUTS_JOYSTICKS, handle_event, rig);
    } else {
        rig->display = screen_create(&rig->settings->display);
        rig->inputs = inputs_create(INPUTS_GRAB_ALL, handle_event, rig);
        rig->gpio = gpio_create(rig->settings, defaults_key_layout(rig->settings, false),
                                handle_event, rig);
    }
}

static void close_devices(struct rig *rig) {
    g_clear_pointer(&rig->gpio, gpio_destroy);
    g_clear_pointer(&rig->inputs, inputs_destroy);
    g_clear_pointer(&rig->display, display_destroy);
}

static void fit_frame(struct rig *rig, int width, int height) {
    const struct display_settings *display = &rig->settings->display;
    frame_fit(&rig->frame, (struct frame_shape){width, height, display->rotation, display->margin});
}

// The service menu can change it at any tick.
static void fit_speaker(struct rig *rig) {
    const char *wanted = rig->settings->audio.device;
    if (g_strcmp0(wanted, rig->sound_output) != 0) {
        speaker_destroy(rig->speaker);
        g_free(rig->sound_output);
        rig->sound_output = g_strdup(wanted);
        rig->speaker =
            speaker_create(rig->mixer, rig->sound_output, rig->back_end == BACK_END_WINDOW);
    }
}

static void report_health(struct rig *rig) {
    const struct timing *timing = &rig->timing;
    if (rig->ticks / TICKS_PER_SECOND != rig->second) {
        int frames = (int)(timing->frames - rig->frames_before_it);
        rig->second = rig->ticks / TICKS_PER_SECOND;
        rig->frames_before_it = timing->frames;
        rig->health = (struct health){
            .frame_rate = frames,
            .frame_ms = timing_percentile(&timing->frame_times, frames, 0.5),
            .longest_frame_ms = timing_percentile(&timing->frame_times, frames, 1),
            .late_frames = timing->late_frames,
            .delay_ms = timing_percentile(&timing->delays, PRESSES_SHOWN, 0.5),
        };
    }
    rig->health.has_sound = speaker_is_playing(rig->speaker);
    cabinet_set_health(rig->cabinet, rig->health);
}

static void notice_shown(struct rig *rig) {
    const struct display *display = rig->display;
    if (rig->clock.in_flight && !display->busy) {
        bool late = frame_clock_shown(&rig->clock, display->blank, display->hertz);
        timing_shown(&rig->timing, display->blank ? display->blank : g_get_monotonic_time(), late);
        if (rig->timing.frames == 1 && machine_is_supervised()) {
            log_line("the first picture is on show");
        }
    }
}

static void play_frame(struct rig *rig, int ticks, int64_t started_at) {
    struct display *display = rig->display;
    if (display->width > 0) {
        fit_frame(rig, display->width, display->height);
    }
    inputs_deliver(rig->inputs);
    gpio_deliver(rig->gpio);
    fit_speaker(rig);
    report_health(rig);
    const struct canvas *canvas = frame_canvas(rig->frame);
    for (int tick = 0; tick < ticks; tick++) {
        struct panel panel = cabinet_read_panel(rig->cabinet, g_get_monotonic_time());
        cabinet_step(rig->cabinet, &panel, canvas->width);
    }
    rig->ticks += ticks;
    if (display->width > 0 && !display->busy) {
        cabinet_draw(rig->cabinet, canvas);
        const cairo_region_t *changed = frame_render(rig->frame);
        display->impl->present(display, frame_pixels(rig->frame), changed);
        int64_t now = g_get_monotonic_time();
        frame_clock_presented(&rig->clock, now);
        timing_presented(&rig->timing, now - started_at);
        notice_shown(rig);
    }
}

// The cabinet stands still meanwhile, so a game is as it was left.
static void wait_for_console(struct rig *rig) {
    close_devices(rig);
    console_lend();
    while (!console_is_ours() && !stop_is_requested()) {
        g_usleep(G_USEC_PER_SEC / TICKS_PER_SECOND);
    }
    open_devices(rig);
    rig->clock = frame_clock_start(g_get_monotonic_time());
}

static void loop(struct rig *rig, double seconds) {
    int64_t start = g_get_monotonic_time();
    rig->clock = frame_clock_start(start);
    while (!stop_is_requested() && !rig->display->closed) {
        struct display *display = rig->display;
        display->impl->wait(display, frame_clock_deadline(&rig->clock));
        notice_shown(rig);
        int64_t now = g_get_monotonic_time();
        if ((double)(now - start) >= seconds * G_USEC_PER_SEC) {
            break;
        }
        int ticks = frame_clock_take_ticks(&rig->clock, now);
        if (ticks > 0) {
            play_frame(rig, ticks, now);
        }
        machine_beat();
        if (!console_is_ours()) {
            wait_for_console(rig);
        }
    }
}

static bool run_rig(struct rig *rig, struct cabinet_setup setup, double seconds) {
    setup.in_window = rig->back_end == BACK_END_WINDOW;
    setup.host = (struct host){machine_now, machine_set_time, machine_power_off, sound_cards_labels,
                               .data_state = machine_data_state()};
    if (machine_is_supervised()) {
        setup.host.mount_usb_drive = machine_mount_usb_drive;
        setup.host.unmount_usb_drive = machine_unmount_usb_drive;
        setup.host.format_data = machine_format_data;
    }
    setup.mixer = rig->mixer = mixer_create(0);
    rig->cabinet = cabinet_create(setup);
    // Until there is a screen, the cabinet runs as if there were the usual one.
    fit_frame(rig, HEADLESS_WIDTH, HEADLESS_HEIGHT);
    stop_catch_signals();
    if (rig->back_end == BACK_END_DRM) {
        console_borrow();
    }
    open_devices(rig);
    bool opened = rig->display;
    if (opened) {
        loop(rig, seconds);
    }
    close_devices(rig);
    console_restore();
    speaker_destroy(rig->speaker);
    cabinet_destroy(rig->cabinet);
    frame_destroy(rig->frame);
    g_free(rig->sound_output);
    mixer_destroy(setup.mixer);
    return opened;
}

static bool is_set(const char *variable) {
    const char *value = g_getenv(variable);
    return value && value[0];
}

static void print_timing(const struct rig *rig) {
    const struct timing *timing = &rig->timing;
    command_print_json(
        json_pack("{s:I, s:I, s:I, s:f, s:f, s:I, s:f, s:f}", "frames", (json_int_t)timing->frames,
                  "ticks", (json_int_t)rig->ticks, "late_frames", (json_int_t)timing->late_frames,
                  "frame_median_ms", timing_percentile(&timing->frame_times, TIMING_MEMORY, 0.5),
                  "frame_p99_ms", timing_percentile(&timing->frame_times, TIMING_MEMORY, 0.99),
                  "presses", (json_int_t)timing->delays.count, "delay_median_ms",
                  timing_percentile(&timing->delays, TIMING_MEMORY, 0.5), "delay_p99_ms",
                  timing_percentile(&timing->delays, TIMING_MEMORY, 0.99)));
}

static int run(const struct arguments *arguments) {
    static const char *const back_ends[] = {"auto", "drm", "window", "none", NULL};
    int back_end = BACK_END_AUTO;
    struct cabinet_setup setup = {.seed = (uint64_t)g_get_real_time()};
    const char *demo = arguments_get(arguments, "demo", NULL);
    const char *duration = arguments_get(arguments, "seconds", NULL);
    double seconds = INFINITY;
    if (duration && !text_file_number(duration, 0, 1e9, &seconds)) {
        arguments_refuse(arguments, "--seconds takes a number from 0 up, not \"%s\"", duration);
        return EXIT_WRONG_CALL;
    }
    setup.demo = demo ? arguments_find_game(arguments, demo) : NULL;
    if ((demo && !setup.demo) || !arguments_choice(arguments, "display", back_ends, &back_end) ||
        !arguments_number(arguments, "seed", 0, UINT64_MAX, &setup.seed)) {
        return EXIT_WRONG_CALL;
    }
    if (back_end == BACK_END_AUTO) {
        back_end = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") ? BACK_END_WINDOW : BACK_END_DRM;
    }

    log_history_start();
    machine_log_restart();
    g_autofree char *usual = g_build_filename(g_get_user_config_dir(), "marquee/marquee.ini", NULL);
    struct collection *collection = arguments_open_collection(arguments, usual);
    setup.collection = collection;
    // A run that nobody sees keeps nothing unless it is told where.
    bool keeps = back_end != BACK_END_NONE || arguments_get(arguments, "data", NULL);
    g_autofree char *folder = keeps ? arguments_data_folder(arguments) : NULL;
    setup.store = store_open(folder, true);
    struct rig rig = {.back_end = (enum back_end)back_end, .settings = collection->settings};
    bool ran = run_rig(&rig, setup, seconds);
    if (ran && duration) {
        print_timing(&rig);
    }
    store_close(setup.store);
    collection_close(collection);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command run_command = {
    .name = "run",
    .summary = "Start the cabinet.",
    .flags =
        {
            {"config", "FILE", "The settings; ~/.config/marquee/marquee.ini by default."},
            {"data", "DIR", "Where scores are kept; ~/.local/share/marquee by default."},
            {"display", "KIND", "auto, drm, window, or none to draw into memory."},
            {"demo", "GAME", "The computer plays this game over and over."},
            {"seconds", "N",
             "Stop after so long, and print frames, ticks, late_frames and timings."},
            {"safe", NULL, "Leave out the maps and fighters beside the settings."},
            {"seed", "N", "The seed of all chance; the time by default."},
        },
    .run = run,
};
