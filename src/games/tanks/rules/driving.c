// From the controls to a tank's movement.
#include "games/tanks/rules/rules.h"

static int latest_press(const struct tank *tank) {
    int latest = NO_HEADING;
    int stamp = 0;
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (tank->pressed_at[heading] > stamp) {
            stamp = tank->pressed_at[heading];
            latest = heading;
        }
    }
    return latest;
}

void tanks_note_presses(struct tank *tank, const struct tanks_rules *rules, unsigned held) {
    if (held & HELD_BUTTON1 && !tank->held_fire) {
        tank->trigger_left = rules->trigger_ticks;
    }
    tank->held_fire = held & HELD_BUTTON1;

    int latest = latest_press(tank);
    int stamp = latest == NO_HEADING ? 1 : tank->pressed_at[latest] + 1;
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!(held & 1U << heading)) {
            tank->pressed_at[heading] = 0;
        } else if (tank->pressed_at[heading] == 0) {
            bool across = heading_upright(heading) != heading_upright(tank->heading);
            tank->pressed_at[heading] = stamp + across;
        }
    }
}

int tanks_pace(const struct tanks_state *state, const struct tanks_rules *rules, int player) {
    int pace = distance_a_tick(state->tanks[player].speed);
    return state->flags[!player].carried ? pace * rules->carrier_percent / 100 : pace;
}

int tanks_room(const struct tanks_state *state, int player, struct box from, int heading,
               int limit) {
    const struct tank *other = &state->tanks[!player];
    int room = grid_room(&state->walls, from, heading, limit);
    if (tank_on_field(other) && box_overlaps(box_swept(from, heading, room), other->box)) {
        return most(box_gap(from, other->box, heading), 0);
    }
    return room;
}

// How far the tank must slide to get past the corner ahead, or 0 if sliding is of no use.
static int slide_needed(const struct battle *battle, int player, int sideways) {
    const struct tanks_state *state = battle->state;
    const struct tank *tank = &state->tanks[player];
    int room = tanks_room(state, player, tank->box, sideways, battle->rules->corner_assist);
    // It comes free as its trailing side crosses a line of the grid.
    struct box line = {sideways == CONTROL_RIGHT ? FIELD : 0, sideways == CONTROL_DOWN ? FIELD : 0,
                       0, 0};
    int first = (box_gap(tank->box, line, sideways) + tank->box.width) % CELL;
    for (int slide = first > 0 ? first : CELL; slide <= room; slide += CELL) {
        if (tanks_room(state, player, box_moved(tank->box, sideways, slide), tank->heading, 1)) {
            return slide;
        }
    }
    return 0;
}

static void slide_round_corner(const struct battle *battle, int player, int pace) {
    struct tank *tank = &battle->state->tanks[player];
    int slides[2];
    for (int side = 0; side < 2; side++) {
        slides[side] = slide_needed(battle, player, heading_across(tank->heading, side));
    }
    int side = slides[0] == 0 || (slides[1] > 0 && slides[1] < slides[0]);
    tank->box =
        box_moved(tank->box, heading_across(tank->heading, side), least(slides[side], pace));
    tank->moving = slides[side] > 0;
}

void tanks_drive(const struct battle *battle, int player) {
    struct tanks_state *state = battle->state;
    struct tank *tank = &state->tanks[player];
    int heading = latest_press(tank);
    tank->moving = false;
    if (heading == NO_HEADING) {
        return;
    }
    tank->heading = heading;
    int pace = tanks_pace(state, battle->rules, player);
    int room = tanks_room(state, player, tank->box, heading, pace);
    struct box nosed = box_moved(tank->box, heading, 1);
    if (room > 0) {
        tank->box = box_moved(tank->box, heading, room);
        tank->moving = true;
    } else if (tank_rams(tank, battle->rules) && grid_overlaps(&state->wood, nosed)) {
        tanks_break_wood(battle, player, nosed);
    } else if (grid_overlaps(&state->walls, nosed)) {
        slide_round_corner(battle, player, pace);
    }
}
