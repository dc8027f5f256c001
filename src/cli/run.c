// Picks the back ends, and runs the cabinet on them in real time.
#include <glib.h>
#include <stdlib.h>

#include "base/log.h"
#include "cabinet/cabinet.h"
#include "cli/command.h"
#include "cli/stop.h"
#include "config/text_file.h"
#include "gfx/frame.h"
#include "input/mapper.h"
#include "platform/console.h"
#include "platform/display.h"
#include "platform/frame_clock.h"
#include "platform/inputs.h"
#include "platform/speaker.h"

enum back_end {
    BACK_END_AUTO,
    BACK_END_DRM,
    BACK_END_WINDOW,
    BACK_END_NONE,
};

enum {
    HEADLESS_WIDTH = 1280,
    HEADLESS_HEIGHT = 720,
};

struct machine {
    enum back_end back_end;
    const struct settings *settings;
    struct cabinet *cabinet;
    struct mapper *mapper;
    struct speaker *speaker;
    struct display *display; // both NULL while another console has them
    struct inputs *inputs;
    struct frame *frame;
    struct frame_shape shape;
    int64_t frames, ticks, late_frames;
    int64_t undrawn_ticks;
};

static void handle_event(void *data, const struct device_event *event) {
    struct machine *machine = data;
    struct device_event placed = *event;
    if (event->kind == DEVICE_FINGER) {
        struct vec at = frame_locate(machine->frame,
                                     (struct vec){event->x / TOUCH_FULL, event->y / TOUCH_FULL});
        placed.x = at.x * TOUCH_FULL;
        placed.y = at.y * TOUCH_FULL;
    } else if (event->kind == DEVICE_ADDED && machine->back_end == BACK_END_DRM) {
        log_line("controls: %s on %s", event->info->name, event->info->port);
    }
    console_watch_keys(event);
    mapper_handle(machine->mapper, &placed);
}

static struct display *open_window(struct machine *machine) {
#ifdef HAVE_WINDOW
    return window_create(machine->settings->display, handle_event, machine);
#else
    (void)machine;
    log_line("this build has no window; try --display drm or --display none");
    return NULL;
#endif
}

static void open_devices(struct machine *machine) {
    if (machine->back_end == BACK_END_NONE) {
        machine->display = headless_create(HEADLESS_WIDTH, HEADLESS_HEIGHT);
    } else if (machine->back_end == BACK_END_WINDOW) {
        machine->display = open_window(machine);
        machine->inputs = inputs_create(INPUTS_STICKS, handle_event, machine);
    } else {
        machine->display = screen_create(machine->settings->display);
        machine->inputs = inputs_create(INPUTS_GRAB_ALL, handle_event, machine);
    }
}

static void close_devices(struct machine *machine) {
    g_clear_pointer(&machine->inputs, inputs_destroy);
    g_clear_pointer(&machine->display, display_destroy);
}

static void fit_frame(struct machine *machine, int width, int height) {
    if (width != machine->shape.width || height != machine->shape.height) {
        const struct section *display = machine->settings->display;
        machine->shape = (struct frame_shape){width, height, section_number(display, "rotation"),
                                              section_number(display, "margin")};
        frame_destroy(machine->frame);
        machine->frame = frame_create(machine->shape);
    }
}

static void play_frame(struct machine *machine, int ticks) {
    struct display *display = machine->display;
    if (display->width > 0) {
        fit_frame(machine, display->width, display->height);
    }
    inputs_deliver(machine->inputs);
    cabinet_set_fault(machine->cabinet, FAULT_NO_CONTROLS, !mapper_device(machine->mapper, 0));
    cabinet_set_fault(machine->cabinet, FAULT_NO_SOUND, !speaker_is_playing(machine->speaker));
    const struct canvas *canvas = frame_canvas(machine->frame);
    for (int tick = 0; tick < ticks; tick++) {
        struct panel panel = mapper_take(machine->mapper);
        cabinet_step(machine->cabinet, &panel, canvas->width);
    }
    machine->ticks += ticks;
    machine->undrawn_ticks += ticks;
    if (display->width > 0 && !display->busy && machine->undrawn_ticks > 0) {
        cabinet_draw(machine->cabinet, canvas);
        display->impl->present(display, frame_pixels(machine->frame));
        machine->frames++;
        machine->late_frames += machine->undrawn_ticks > 1;
        machine->undrawn_ticks = 0;
    }
}

// The cabinet stands still meanwhile, so a game is as it was left.
static void wait_for_console(struct machine *machine) {
    close_devices(machine);
    console_lend();
    while (!console_is_ours() && !stop_is_requested()) {
        g_usleep(G_USEC_PER_SEC / TICKS_PER_SECOND);
    }
    open_devices(machine);
}

static void loop(struct machine *machine, double seconds) {
    int64_t start = g_get_monotonic_time();
    struct frame_clock clock = frame_clock_start(start);
    while (!stop_is_requested() && !machine->display->closed) {
        struct display *display = machine->display;
        display->impl->wait(display, frame_clock_deadline(&clock));
        int64_t now = g_get_monotonic_time();
        if ((double)(now - start) >= seconds * G_USEC_PER_SEC) {
            break;
        }
        int ticks = frame_clock_take_ticks(&clock, now);
        if (display->blank) {
            frame_clock_follow(&clock, display->blank, display->hertz);
        }
        play_frame(machine, ticks);
        if (!console_is_ours()) {
            wait_for_console(machine);
        }
    }
}

static bool run_machine(struct machine *machine, struct cabinet_setup setup, double seconds) {
    const struct settings *settings = machine->settings;
    bool in_window = machine->back_end == BACK_END_WINDOW;
    setup.layout = presets_key_layout(settings, in_window);
    setup.mixer = mixer_create(section_number(settings->audio, "volume"));
    machine->mapper = mapper_create(settings, setup.layout);
    machine->cabinet = cabinet_create(setup);
    // Until there is a screen, the cabinet runs as if there were the usual one.
    fit_frame(machine, HEADLESS_WIDTH, HEADLESS_HEIGHT);
    stop_catch_signals();
    if (machine->back_end == BACK_END_DRM) {
        console_borrow();
    }
    open_devices(machine);
    bool opened = machine->display;
    if (opened) {
        machine->speaker =
            speaker_create(setup.mixer, section_text(settings->audio, "device"), in_window);
        loop(machine, seconds);
    }
    close_devices(machine);
    console_restore();
    speaker_destroy(machine->speaker);
    cabinet_destroy(machine->cabinet);
    frame_destroy(machine->frame);
    mapper_destroy(machine->mapper);
    mixer_destroy(setup.mixer);
    return opened;
}

static bool is_set(const char *variable) {
    const char *value = g_getenv(variable);
    return value && value[0];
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

    g_autofree char *usual = g_build_filename(g_get_user_config_dir(), "marquee/marquee.ini", NULL);
    struct collection *collection = arguments_open_collection(arguments, usual);
    setup.collection = collection;
    struct machine machine = {.back_end = (enum back_end)back_end,
                              .settings = collection->settings};
    bool ran = run_machine(&machine, setup, seconds);
    if (ran && duration) {
        command_print_json(json_pack("{s:I, s:I, s:I}", "frames", (json_int_t)machine.frames,
                                     "ticks", (json_int_t)machine.ticks, "late_frames",
                                     (json_int_t)machine.late_frames));
    }
    collection_close(collection);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command run_command = {
    .name = "run",
    .summary = "Start the cabinet.",
    .flags =
        {
            {"config", "FILE", "The settings; ~/.config/marquee/marquee.ini by default."},
            {"data", "DIR", "The cabinet's data folder."},
            {"display", "KIND", "auto, drm, window, or none to draw into memory."},
            {"demo", "GAME", "The computer plays this game over and over."},
            {"seconds", "N", "Stop after so long, and print frames, ticks and late_frames."},
            {"seed", "N", "The seed of all chance; the time by default."},
        },
    .run = run,
};
