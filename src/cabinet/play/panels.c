#include "cabinet/play/panels.h"

#include "cabinet/play/cocktail.h"

int panels_confirming(const struct player_input *input) {
    return nav_confirms(&input->navs[1]) || input->navs[1].tapped;
}

void panels_ignore_presses(struct playthrough *playthrough, const struct player_input *input) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        playthrough->held_over[player] = input->navs[player].pressed & ~HELD_DIRECTIONS;
    }
}

void panels_route_navs(const struct playthrough *playthrough, const struct player_input *input,
                       struct nav players[MAX_PLAYERS]) {
    bool alone = playthrough_people(playthrough) == 1 || playthrough->is_linked;
    int side = playthrough->side ^ playthrough->local_player;
    players[0] = alone && playthrough->uses_both_panels ? input->nav : input->navs[side];
    players[1] = alone ? (struct nav){0} : input->navs[!side];
}

bool panels_is_in_play(const struct playthrough *playthrough, int panel) {
    int player = panel ^ playthrough->side;
    // A linked player has the cabinet to themselves, even if their partner outlasted them.
    bool is_in = playthrough->is_linked || !playthrough->records[player].is_out;
    return credits_are_free(playthrough->setup.credits) || playthrough->uses_both_panels ||
           (playthrough_is_local(playthrough, player) && is_in);
}

struct nav panels_nav(const struct playthrough *playthrough, const struct player_input *input) {
    struct nav navs[MAX_PLAYERS] = {0};
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        if (panels_is_in_play(playthrough, panel)) {
            navs[panel] = input->navs[panel];
        }
    }
    return nav_either(navs);
}

// Turns a touch on the screen into a touch on the player's field.
static void place_touch(const struct match *match, int player, struct controls *controls,
                        double canvas_width) {
    const struct game_renderer *renderer = match->rule_set->renderer;
    bool has_own_field =
        renderer->field_of_player && match->progress.players == 2 && match->turns == 1;
    struct rect field = has_own_field ? renderer->field_of_player(canvas_width, player)
                                      : renderer->field(canvas_width);
    struct vec at = controls_touch_point(controls, canvas_width, CANVAS_HEIGHT);
    controls->touch_x = (int)lround(clamp((at.x - field.x) / field.width, 0, 1) * TOUCH_FULL);
    controls->touch_y = (int)lround(clamp((at.y - field.y) / field.height, 0, 1) * TOUCH_FULL);
}

// Returns the controls on one panel as the match is to be given them.
static struct controls read_panel(struct playthrough *playthrough, const struct player_input *input,
                                  int panel) {
    const struct match *match = playthrough->match;
    struct controls controls = cocktail_steer(playthrough, panel, input->panel.players[panel]);
    playthrough->held_over[panel] &= controls.held;
    controls.held &= ~(playthrough->held_over[panel] | HELD_START | HELD_COIN);
    bool is_idle = controls_equal(&input->panel.players[panel], &(struct controls){0});
    playthrough->idle_ticks[panel] = is_idle ? playthrough->idle_ticks[panel] + 1 : 0;
    if (controls.held & HELD_DIRECTIONS) {
        playthrough->steered_side = panel;
    }
    if (controls.touching) {
        int player = playthrough->is_linked ? playthrough->local_player : panel ^ playthrough->side;
        place_touch(match, player, &controls, input->canvas_width);
    }
    const struct game_renderer *renderer = match->rule_set->renderer;
    return renderer->turn_controls ? renderer->turn_controls(controls, input->canvas_width)
                                   : controls;
}

void panels_route_controls(struct playthrough *playthrough, const struct player_input *input,
                           struct controls players[MAX_PLAYERS]) {
    struct controls panels[MAX_PLAYERS] = {read_panel(playthrough, input, 0),
                                           read_panel(playthrough, input, 1)};
    playthrough->second_panel_used |= panels[1].held != 0;
    players[0] = panels[playthrough->side];
    players[1] = panels[!playthrough->side];
    if (playthrough_people(playthrough) == 1 || playthrough->is_linked) {
        int own = playthrough->local_player;
        players[own] =
            playthrough->uses_both_panels ? controls_merge(panels[0], panels[1]) : players[own];
        players[!own] = (struct controls){0};
    } else if (playthrough->match->turns > 1 && !playthrough->second_panel_used) {
        players[1] = controls_merge(players[0], players[1]);
    }
}

bool panels_lose_device(const struct playthrough *playthrough, const struct input_device *device,
                        const struct device_event *event) {
    bool uses_both = playthrough_people(playthrough) == 2 || playthrough->uses_both_panels;
    unsigned seats = uses_both ? SEAT_BOTH : 1U << playthrough->side;
    return event->kind == DEVICE_REMOVED && device->used && device->seats & seats;
}
