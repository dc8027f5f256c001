#include "games/rabbit/render/layout.h"

#include "games/rabbit/render/art/gate.h"
#include "games/rabbit/rules/field.h"
#include "gfx/canvas.h"

// These put the bottom of the field on the bottom of the safe area.
static const double field_scale = 1.03;
static const double field_top = 4;

// Returns a HUD that stands beside the gate.
static struct player_hud side_hud(double x, double width) {
    double middle = x + width / 2;
    return (struct player_hud){{x, 62, width, 108}, {middle, 214}, {middle, 246}, 1};
}

// Returns a small HUD that hangs under the roof, over the top of the lanes.
static struct player_hud compact_hud(double x, double width) {
    return (struct player_hud){
        {x, 32, width, 46}, {x + width * 0.3, 106}, {x + width * 0.8, 78}, 0.6};
}

struct rabbit_layout rabbit_layout(double width, int players) {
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
        layout.huds[0] = side_hud(left - gap - side, side);
        layout.huds[1] = side_hud(left + span + gap, side);
    } else {
        double x = fmax(left + 6, safe.x);
        double hud_width = fmin(width / 2 - x - 7, 200);
        layout.huds[0] = compact_hud(x, hud_width);
        layout.huds[1] = compact_hud(width - x - hud_width, hud_width);
        layout.hud_backing = (struct rect){left, 42, span, 108};
    }
    struct rect second = layout.huds[1].score;
    if (layout.boards == 2) {
        layout.stage = rect_around((struct vec){width / 2, 55}, 150, 46);
    } else if (players == 1) {
        layout.stage = second;
        layout.stage.y += second.height + 20;
    }
    return layout;
}

struct rect rabbit_field(double canvas_width) {
    return rabbit_layout(canvas_width, 1).fields[0];
}

struct rect rabbit_field_of_player(double canvas_width, int player) {
    struct rabbit_layout layout = rabbit_layout(canvas_width, MAX_PLAYERS);
    return layout.fields[player < layout.boards ? player : 0];
}

struct rect rabbit_notice_box(double canvas_width) {
    struct rabbit_layout layout = rabbit_layout(canvas_width, MAX_PLAYERS);
    bool is_crowded = layout.boards == 2 && layout.hud_backing.width > 0;
    return is_crowded ? layout.huds[1].score : (struct rect){0};
}
