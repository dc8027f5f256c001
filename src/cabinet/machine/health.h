// Defines what the machine reports about itself, for the cabinet to show to the owner.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/machine/network_status.h"
#include "cabinet/outputs/output_state.h"
#include "venue/status.h"

enum link_trouble {
    LINK_TROUBLE_NONE,
    LINK_TROUBLE_PORT_TAKEN,
    LINK_TROUBLE_PEER_UNKNOWN,
};

// This is how the frames stand at one moment. The counts are since the program started, and each
// time in milliseconds is that of the latest frame or press.
struct frame_sample {
    int64_t microseconds, frames, late_frames, presses;
    double frame_ms, press_delay_ms;
    double screen_delay_ms; // This is from the reading of the controls to the vertical blank.
    int width, height;
    double hertz;
    bool is_on_screen, has_blank;
};

struct health {
    struct network_status network;
    struct frame_sample sample;
    enum link_trouble link;
    struct output_feedback outputs;
    struct venue_status venue;
    bool has_sound;
    int frame_rate;
    double frame_ms, longest_frame_ms; // The median and the maximum of the last second.
    int64_t late_frames;               // The count since the program started.
    double delay_ms;                   // The median time from a press to the screen, of late.
};
