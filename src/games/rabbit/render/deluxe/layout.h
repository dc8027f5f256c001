// Decides where the boards and the HUD go on a canvas of any width. The rules know only lanes and
// heights, so the lanes are as wide as the screen allows.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

enum {
    GATE_PILLAR = 26,
    STRIP_TOP = 644, // The strip under the burrows has the hints, the progress and a boss's bar.
    STRIP_HEIGHT = 50,
    COMPACT_HUD_HEIGHT = 112,
};

struct board_layout {
    double left, lane_width;
    double scale; // The art is this many times its own size.
    double beam_y, hole_y;
};

struct deluxe_layout {
    int board_count;
    struct board_layout boards[MAX_PLAYERS];
    struct rect field; // The boards share this.
    bool compact;      // The HUD is a band across the top, since there is no room at the sides.
    struct rect scores[MAX_PLAYERS];
};

struct deluxe_layout rabbit_deluxe_layout(double width, int board_count);

// Returns the point of a board at `at.x` lanes and the height `at.y`, as events give them.
struct vec rabbit_board_point(const struct board_layout *board, struct vec at);

static inline struct vec rabbit_hole_point(const struct board_layout *board, double lane) {
    return (struct vec){board->left + (lane + 0.5) * board->lane_width, board->hole_y};
}
