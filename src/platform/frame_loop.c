#include "platform/frame_loop.h"

#include <glib.h>

#include "platform/loop/frame_clock.h"
#include "platform/system/machine.h"

enum {
    // A screen that has taken no picture for this long is stuck.
    STUCK_MICROSECONDS = 3 * G_USEC_PER_SEC,
};

struct frame_loop {
    struct frame_handler handler;
    struct frame_clock clock;
    struct timing *timing;
};

// Tells the frame clock if the picture that was in flight has reached the screen.
static void check_shown(struct frame_loop *frames, const struct display *display) {
    if (frames->clock.in_flight && !display->busy) {
        frames->clock.heavy_frame = display->heavy_frame;
        frames->clock.blank_length = display->blank_length;
        bool late = frame_clock_shown(&frames->clock, display->blank, display->hertz);
        timing_shown(frames->timing, display->blank ? display->blank : g_get_monotonic_time(),
                     late);
    }
}

// An update is kept only if its heartbeats are healthy.
static bool is_healthy(const struct frame_loop *frames, int64_t now) {
    const struct frame_handler *handler = &frames->handler;
    return frames->timing->frames > 0 && now - frames->timing->started_at < STUCK_MICROSECONDS &&
           (!handler->is_healthy || handler->is_healthy(handler->data));
}

static void run_frame_if_due(struct frame_loop *frames, struct display *display, int64_t now) {
    int ticks = frame_clock_take_ticks(&frames->clock, now);
    if (ticks == 0) {
        return;
    }
    display_begin_frame(display);
    frames->handler.step(frames->handler.data, display, ticks);
    frames->timing->ticks += ticks;
    if (display->width > 0 && !display->busy) {
        frames->timing->started_at = now;
        bool was_loading = frames->timing->is_loading;
        frames->handler.draw(frames->handler.data, display);
        // The long frames of a load would delay every press for the first seconds of play.
        if (was_loading && !frames->timing->is_loading) {
            frame_clock_forget(&frames->clock);
        }
        int64_t presented_at = g_get_monotonic_time();
        frame_clock_presented(&frames->clock, presented_at);
        timing_presented(frames->timing, presented_at - now);
        check_shown(frames, display);
    }
    machine_send_heartbeat(is_healthy(frames, now));
}

void frame_loop_run(struct loop *loop, const struct backend *backend, struct frame_handler handler,
                    struct timing *timing, int64_t end) {
    struct frame_loop frames = {handler, frame_clock_start(g_get_monotonic_time()), timing};
    for (bool paused = false;;) {
        loop_wait(loop, paused ? end : MIN(frame_clock_deadline(&frames.clock), end));
        struct display *display = backend_display(backend);
        int64_t now = g_get_monotonic_time();
        if (paused) {
            frames.clock = frame_clock_start(now);
        }
        paused = !display;
        if (display) {
            check_shown(&frames, display);
        }
        if (loop_is_stopped(loop) || now >= end) {
            return;
        }
        if (display) {
            run_frame_if_due(&frames, display, now);
        }
    }
}
