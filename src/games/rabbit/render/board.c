#include "games/rabbit/render/board.h"

#include "games/rabbit/render/art/burrow.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/widgets.h"

bool rabbit_board_in_play(const struct board *board) {
    const struct rabbit_state *state = board->scene->state;
    return state->rabbits[board->first].lives > 0 || state->rabbits[board->last].lives > 0;
}

// Returns where a burrow is drawn. It sinks for a moment when a hammer lands on it.
static struct vec burrow_position(const struct board *board, int lane) {
    const struct rabbit_view *view = board->scene->view;
    double jolt = 6 * (1 - ease_out(view->landing_ages[lane] / 12.0));
    return (struct vec){lane_centre(lane), HOLE_Y + jolt};
}

static void draw_shadows(const struct board *board) {
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        double ticks = rabbit_ticks_to_strike(board->scene, lane);
        if (ticks < LONG_AGO) {
            int size = (int)lround(SHADOW_STEPS * clamp(1 - ticks / SHADOW_TICKS, 0, 1));
            struct sprite shadow = rabbit_burrow_shadow(size);
            sprite_draw(board->field, &shadow, (struct vec){lane_centre(lane), HOLE_Y});
        }
    }
}

void rabbit_draw_burrow_backs(const struct board *board) {
    const struct rabbit_tuning *tuning = board->scene->content;
    struct sprite back = rabbit_burrow_back();
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        sprite_draw(board->field, &back, burrow_position(board, lane));
    }
    if (tuning->shadows && rabbit_board_in_play(board)) {
        draw_shadows(board);
    }
}

void rabbit_draw_burrow_fronts(const struct board *board) {
    struct sprite front = rabbit_burrow_front();
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        struct vec at = burrow_position(board, lane);
        sprite_draw(board->field, &front, at);
        widget_control(board->field, (struct vec){at.x, at.y + 25}, 32,
                       (enum control)(CONTROL_BUTTON1 + lane));
    }
}
