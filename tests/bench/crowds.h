// How a frame's time, at 1280x720, grows with ten times as many things.
#pragma once

#include <stdio.h>

#include "bench/timing.h"
#include "engine/match_view.h"
#include "gfx/frame.h"
#include "support/matches.h"

enum {
    FRAMES = 400
};

// Puts this many in place for the next tick. The random stream is the same in every frame.
typedef void scatterer(struct show *show, int count, struct rng *rng, int frame);

static inline struct vec somewhere(struct rng *rng, int frame, double width, double height) {
    return (struct vec){fmod(rng_between(rng, 0, width) + 2 * frame, width),
                        rng_between(rng, 0, height)};
}

static inline double time_frames(const struct game *game, const char *options, scatterer *scatter,
                                 int count) {
    struct frame *frame = frame_create((struct frame_shape){1280, 720});
    struct show *show = show_create(
        matches_start((struct match_setup){game, .players = game->default_players, .seed = 1},
                      options),
        (struct show_setup){0});
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        struct rng rng = rng_seeded(1, 0);
        scatter(show, count, &rng, i);
        double start = timing_now_ms();
        show_step(show, (struct controls[MAX_PLAYERS]){0});
        show_draw(show, frame_canvas(frame));
        frame_render(frame);
        times[i] = timing_now_ms() - start;
    }
    show_destroy(show);
    frame_destroy(frame);
    return timing_median(times, FRAMES);
}

static inline void compare(const char *name, const struct game *game, const char *options,
                           scatterer *scatter, int count) {
    double few = time_frames(game, options, scatter, count);
    double many = time_frames(game, options, scatter, 10 * count);
    printf("%-6s %2d take %.3f ms a frame, %3d take %.3f ms: %.1f times\n", name, count, few,
           10 * count, many, many / few);
}
