#include "games/tanks/rules/driving.h"

#include "games/tanks/rules/shells.h"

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

void tanks_read_controls(struct tank *tank, const struct tanks_tuning *tuning, unsigned held) {
    if (held & HELD_BUTTON1 && !tank->held_fire) {
        tank->trigger_left = tuning->trigger_ticks;
    }
    tank->held_fire = held & HELD_BUTTON1;

    int latest = latest_press(tank);
    int stamp = latest == NO_HEADING ? 1 : tank->pressed_at[latest] + 1;
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!(held & 1U << heading)) {
            tank->pressed_at[heading] = 0;
        } else if (tank->pressed_at[heading] == 0) {
            // Of two directions pressed in one tick, the one that turns the tank wins.
            bool across = heading_is_vertical(heading) != heading_is_vertical(tank->heading);
            tank->pressed_at[heading] = stamp + across;
        }
    }
}

int tanks_drive_distance(const struct tanks_state *state, const struct tanks_tuning *tuning,
                         int player) {
    int distance = distance_per_tick(state->tanks[player].speed);
    return state->flags[!player].carried ? distance * tuning->carrier_percent / 100 : distance;
}

int tanks_free_distance(const struct tanks_state *state, int player, struct box from, int heading,
                        int limit) {
    const struct tank *other = &state->tanks[!player];
    int room = grid_free_distance(&state->walls, from, heading, limit);
    if (tank_on_field(other) && box_overlaps(box_swept(from, heading, room), other->box)) {
        return max_int(box_gap(from, other->box, heading), 0);
    }
    return room;
}

// Returns how far the tank must slide to get past the corner ahead, or 0 if sliding is of no use.
static int slide_needed(const struct step_context *context, int player, int sideways) {
    const struct tanks_state *state = context->state;
    const struct tank *tank = &state->tanks[player];
    int room =
        tanks_free_distance(state, player, tank->box, sideways, context->tuning->corner_assist);
    // The tank comes free as its trailing side crosses a line of the grid.
    struct box line = {sideways == CONTROL_RIGHT ? FIELD : 0, sideways == CONTROL_DOWN ? FIELD : 0,
                       0, 0};
    int first = (box_gap(tank->box, line, sideways) + tank->box.width) % CELL;
    for (int slide = first > 0 ? first : CELL; slide <= room; slide += CELL) {
        if (tanks_free_distance(state, player, box_moved(tank->box, sideways, slide), tank->heading,
                                1)) {
            return slide;
        }
    }
    return 0;
}

static void slide_round_corner(const struct step_context *context, int player, int drive_distance) {
    struct tank *tank = &context->state->tanks[player];
    int slides[2];
    for (int side = 0; side < 2; side++) {
        slides[side] = slide_needed(context, player, heading_across(tank->heading, side));
    }
    int side = slides[0] == 0 || (slides[1] > 0 && slides[1] < slides[0]);
    tank->box = box_moved(tank->box, heading_across(tank->heading, side),
                          min_int(slides[side], drive_distance));
    tank->moving = slides[side] > 0;
}

void tanks_drive(const struct step_context *context, int player) {
    struct tanks_state *state = context->state;
    struct tank *tank = &state->tanks[player];
    int heading = latest_press(tank);
    tank->moving = false;
    if (heading == NO_HEADING) {
        return;
    }
    tank->heading = heading;
    int drive_distance = tanks_drive_distance(state, context->tuning, player);
    int room = tanks_free_distance(state, player, tank->box, heading, drive_distance);
    struct box pushed = box_moved(tank->box, heading, 1);
    if (room > 0) {
        tank->box = box_moved(tank->box, heading, room);
        tank->moving = true;
    } else if (tank_rams(tank, context->tuning) && grid_overlaps(&state->wood, pushed)) {
        tanks_break_wood(context, player, pushed);
    } else if (grid_overlaps(&state->walls, pushed)) {
        slide_round_corner(context, player, drive_distance);
    }
}
