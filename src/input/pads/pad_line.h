// Parses one line of a list in SDL's gamecontrollerdb format: "GUID,name,a:b0,leftx:a0,...".
#pragma once

#include <stdint.h>

#include "config/problems.h"

// These are the parts of SDL's standard pad that Marquee has a use for. The first four are in the
// order of enum control, and so are the next four.
enum pad_part {
    PAD_DPAD_UP,
    PAD_DPAD_DOWN,
    PAD_DPAD_LEFT,
    PAD_DPAD_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_START,
    PAD_BACK,
    PAD_PARTS,
};

// This is a button, an axis or a hat, by SDL's numbering.
struct pad_input {
    char type; // It is 'b', 'a' or 'h', or 0 if the pad lacks the part.
    int index;
    int way; // An axis has -1 or 1. A hat has 1, 2, 4 or 8 for up, right, down or left.
};

struct pad_line {
    uint8_t guid[16];
    char name[128];
    unsigned name_crc; // If this is not 0, the line is meant for a device whose name has this CRC.
    bool is_second_choice; // SDL uses the line only if one of its hints is changed.
    struct pad_input parts[PAD_PARTS];
};

enum pad_line_result {
    PAD_LINE_USABLE,
    PAD_LINE_FOREIGN, // It is empty, for another system, or for one of SDL's own drivers.
    PAD_LINE_WRONG,   // The cause has been reported.
};

// `site` may be NULL.
enum pad_line_result pad_line_parse(const char *text, struct pad_line *line,
                                    const struct problem_site *site);
