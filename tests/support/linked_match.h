// Plays a match between two sessions on a simulated network, each on a clock of its own.
#pragma once

#include "link/session.h"
#include "support/fake_network.h"

struct linked_end {
    struct session session;
    double frame_ms, next_frame_ms;
    int frames_in_play;
    struct rng rng;
    struct controls controls;
    struct bot bot;
    bool has_bot; // Otherwise the controls are random.
};

struct linked_match {
    struct fake_network network;
    struct linked_end ends[MAX_PLAYERS];
};

// Has end 0 invite end 1, at 100 ms round trip with 20 ms of jitter and 5% loss. One clock runs
// 0.1% faster, as a 60 Hz screen does beside one of 59.94 Hz.
void linked_match_start(struct linked_match *linked, const struct game_options *options,
                        struct link_terms terms);

// Plays the next frame of whichever end is due. Returns false once both have finished or failed.
bool linked_match_step(struct linked_match *linked);

// Returns true if both ends have finished with the same hash, and both replays lead to it too.
bool linked_match_agrees(const struct linked_match *linked);

void linked_match_finish(struct linked_match *linked);
