#include "games/rabbit/render/render.h"

// The foot of the field is the foot of the safe area.
static const double field_scale = 1.03;
static const double field_top = 4;

// Beside the gate.
static struct corner roomy_corner(double x, double width) {
    double middle = x + width / 2;
    return (struct corner){{x, 62, width, 108}, {middle, 214}, {middle, 246}, 1};
}

// Under the roof, over the top of the lanes.
static struct corner tight_corner(double x, double width) {
    return (struct corner){{x, 32, width, 46}, {x + width * 0.3, 106}, {x + width * 0.8, 78}, 0.6};
}

struct rabbit_layout rabbit_lay_out(double width, int players) {
    struct rect safe = canvas_safe_area(width);
    struct rect field = {0, field_top, RABBIT_WIDTH * field_scale, RABBIT_HEIGHT * field_scale};
    double pillar = PILLAR_WIDTH * field_scale;
    struct rabbit_layout layout = {.boards = safe.width > 2 * field.width + pillar ? players : 1};
    double span = layout.boards * (field.width + pillar) - pillar;
    if (span > width) {
        field = rect_fit((struct rect){0, field.y, width, field.height}, field.width, field.height);
        field.y = field_top + RABBIT_HEIGHT * field_scale - field.height;
        span = field.width;
    }
    double left = (width - span) / 2;
    for (int board = 0; board < layout.boards; board++) {
        layout.fields[board] = field;
        layout.fields[board].x = left + board * (field.width + pillar);
    }

    double gap = pillar + 18;
    double side = fmin(left - gap - safe.x, 210);
    if (side >= 130) {
        layout.corners[0] = roomy_corner(left - gap - side, side);
        layout.corners[1] = roomy_corner(left + span + gap, side);
    } else {
        double x = fmax(left + 6, safe.x);
        double plate = fmin(width / 2 - x - 7, 200);
        layout.corners[0] = tight_corner(x, plate);
        layout.corners[1] = tight_corner(width - x - plate, plate);
        layout.valance = (struct rect){left, 42, span, 108};
    }
    struct rect second = layout.corners[1].score;
    if (layout.boards == 2) {
        layout.stage = rect_around((struct vec){width / 2, 55}, 150, 46);
    } else if (players == 1) {
        layout.stage = second;
        layout.stage.y += second.height + 20;
    }
    return layout;
}

struct rect rabbit_field(double canvas_width) {
    return rabbit_lay_out(canvas_width, 1).fields[0];
}

struct rect rabbit_field_of_player(double canvas_width, int player) {
    struct rabbit_layout layout = rabbit_lay_out(canvas_width, MAX_PLAYERS);
    return layout.fields[player < layout.boards ? player : 0];
}
