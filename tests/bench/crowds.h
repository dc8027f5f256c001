// Measures how a frame's time at 1280x720 grows when there are ten times as many things to draw.
#pragma once

#include <stdio.h>

#include "base/percentile.h"
#include "bench/timing.h"
#include "gfx/frame.h"
#include "support/matches.h"
#include "support/viewed_match.h"

enum {
    FRAMES = 400
};

// Places `count` things for the next tick. The random stream is the same in every frame.
typedef void scatterer(struct viewed_match *viewed, int count, struct rng *rng, int frame);

static inline struct vec somewhere(struct rng *rng, int frame, double width, double height) {
    return (struct vec){fmod(rng_between(rng, 0, width) + 2 * frame, width),
                        rng_between(rng, 0, height)};
}

static inline double time_frames(const struct game *game, const char *options, scatterer *scatter,
                                 int count) {
    struct frame *frame = frame_create((struct frame_shape){1280, 720});
    struct viewed_match *viewed = viewed_match_create(
        matches_start(game, (struct match_setup){.players = game->default_players, .seed = 1},
                      options),
        (struct match_view_setup){0});
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        struct rng rng = rng_seeded(1, 0);
        scatter(viewed, count, &rng, i);
        double start = timing_now_ms();
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        match_view_draw(viewed->view, frame_canvas(frame));
        frame_render(frame);
        times[i] = timing_now_ms() - start;
    }
    viewed_match_destroy(viewed);
    frame_destroy(frame);
    return percentile(times, FRAMES, 0.5);
}

static inline void compare(const char *name, const struct game *game, const char *options,
                           scatterer *scatter, int count) {
    double few = time_frames(game, options, scatter, count);
    double many = time_frames(game, options, scatter, 10 * count);
    printf("%-6s %2d take %.3f ms a frame, %3d take %.3f ms: %.1f times\n", name, count, few,
           10 * count, many, many / few);
}
