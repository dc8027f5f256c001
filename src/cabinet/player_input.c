#include "cabinet/player_input.h"

#include "gfx/canvas.h"

static bool is_active(const struct controls *now, const struct controls *before) {
    return now->held != before->held || now->axis_x != before->axis_x ||
           now->axis_y != before->axis_y || now->move_x || now->move_y ||
           now->touch_x != before->touch_x || now->touch_y != before->touch_y;
}

void player_input_read(struct player_input *input, const struct panel *panel, double canvas_width) {
    input->idle_ticks++;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls controls = panel->players[player];
        if (is_active(&controls, &input->panel.players[player])) {
            player_input_reset_idle(input);
        }
        if (input->on_desktop) {
            // A desktop's mouse points and clicks, so it must not scroll through the lists too.
            controls.move_x = controls.move_y = 0;
        }
        nav_read(&input->navs[player], &controls, canvas_width, CANVAS_HEIGHT);
    }
    input->nav = nav_either(input->navs);
    input->pressed_service = panel->service && !input->panel.service;
    input->panel = *panel;
    input->canvas_width = canvas_width;
}

unsigned player_input_held(const struct player_input *input) {
    return input->panel.players[0].held | input->panel.players[1].held;
}

void player_input_reset_idle(struct player_input *input) {
    input->idle_ticks = 0;
}

void player_input_stop_repeating(struct player_input *input) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        nav_stop_repeating(&input->navs[player]);
    }
}
