#include "games/tanks/rules/deluxe/actors/players.h"

#include <stdlib.h>

#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    CORNER_ASSIST = 19 * UNIT, // How far a tank slides sideways to get round a corner.
    TRIGGER_TICKS = 9,         // How long a press of fire waits for the gun to be ready.
    ICE_GRIP = 14,             // How much a tank's velocity can change in one tick on ice.
    MINE_SPACING = 70 * UNIT,
    EXPOSED_TICKS = 50,
};

int battle_player_speed(const struct battle_state *state, const struct battle_tuning *tuning,
                        int player) {
    int speed = tuning->speed + tuning->speed_step * state->players[player].speed_grade;
    return state->flags[!player].carried ? speed * tuning->carrier_percent / 100 : speed;
}

int battle_shell_speed(const struct player *player, const struct battle_tuning *tuning) {
    return tuning->shell_speed + tuning->shell_speed_step * player->shell_grade;
}

int battle_reload_ticks(const struct player *player, const struct battle_tuning *tuning) {
    return tuning->reload_ticks - tuning->reload_step * player->reload_grade;
}

void battle_enlist(const struct battle *battle, int player) {
    struct player *tank = &battle->state->players[player];
    bool campaign = battle->state->mode == BATTLE_CAMPAIGN;
    int grade = campaign ? (battle->state->stage + 2) / 5 : 0;
    *tank = (struct player){
        .joined = true,
        .playing = true,
        .lives = campaign ? battle->content->spare_lives : battle->tuning->duel_lives,
        .lives_lost = tank->lives_lost,
        .next_life_at = battle->tuning->first_extra_life,
        .speed_grade = grade,
        .shell_grade = grade,
        .reload_grade = grade,
        .gun = grade,
    };
    battle_deploy(battle, player);
}

// The passages of a map that was drawn for arcade may be too narrow for any but the small tank.
static int side_of(const struct battle *battle, const struct player *tank) {
    bool small = tank->build == BUILD_SMALL || battle->stage->map.dry_span < TANK_CELLS;
    return small ? SMALL_TANK_SIDE : TANK_SIDE;
}

void battle_deploy(const struct battle *battle, int player) {
    struct player *tank = &battle->state->players[player];
    bool faces_down = battle->state->mode != BATTLE_CAMPAIGN && player == 0;
    tank->box = box_resized(battle->stage->starts[player], side_of(battle, tank));
    tank->heading = tank->gun_heading = faces_down ? CONTROL_DOWN : CONTROL_UP;
    tank->velocity = (struct cell){0};
    tank->wreck_left = tank->frozen_left = 0;
    tank->shield_left = battle->tuning->shield_ticks;
}

// A tank grows as soon as there is room, about its middle or from any of its corners.
static void resize(const struct battle *battle, struct player *tank) {
    static const struct cell shifts[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    int side = side_of(battle, tank);
    for (int i = 0; tank->box.width != side && i < COUNT_OF(shifts); i++) {
        struct box box = box_resized(tank->box, side);
        box.x += shifts[i].x * CELL / 2;
        box.y += shifts[i].y * CELL / 2;
        if (box_in_field(box) && !grid_overlaps(&battle->state->walls, box)) {
            tank->box = box;
        }
    }
}

// Returns the direction that was pressed last of those that are held, or NO_HEADING.
static int steer(const struct player *tank, unsigned held) {
    unsigned pressed = held & ~tank->held & HELD_DIRECTIONS;
    if (pressed) {
        return __builtin_ctz(pressed);
    }
    if (held & 1U << tank->heading) {
        return tank->heading;
    }
    return held & HELD_DIRECTIONS ? __builtin_ctz(held) : NO_HEADING;
}

static int advance(const struct battle_state *state, struct player *tank, int heading, int limit) {
    int room = battle_room_ahead(state, &state->walls, tank->box, heading, limit);
    tank->box = box_moved(tank->box, heading, room);
    return room;
}

// Slides a tank that has met a wall towards the nearest gap in it.
static void round_corner(const struct battle_state *state, struct player *tank, int limit) {
    int position = heading_is_vertical(tank->heading) ? tank->box.x : tank->box.y;
    int best_heading = NO_HEADING;
    int best = CORNER_ASSIST + 1;
    for (int side = 0; side < 2; side++) {
        int across = heading_across(tank->heading, side);
        int room = grid_free_distance(&state->walls, tank->box, across, CORNER_ASSIST);
        int first = side ? CELL - position % CELL : (position + CELL - 1) % CELL + 1;
        for (int shift = first; shift <= room && shift < best; shift += CELL) {
            struct box shifted = box_moved(tank->box, across, shift);
            if (grid_free_distance(&state->walls, shifted, tank->heading, 1) > 0) {
                best = shift;
                best_heading = across;
            }
        }
    }
    if (best_heading != NO_HEADING) {
        advance(state, tank, best_heading, min_int(best, limit));
    }
}

static int approach(int value, int target, int step) {
    return clamp_int(target, value - step, value + step);
}

// Returns how far the tank went.
static int drive(const struct battle *battle, int player, bool pushing) {
    struct battle_state *state = battle->state;
    struct player *tank = &state->players[player];
    int speed = distance_per_tick(battle_player_speed(state, battle->tuning, player));
    struct cell wanted = heading_scaled(tank->heading, pushing ? speed : 0);
    int grip = battle_stands_on(&battle->stage->map.ice, tank->box) ? ICE_GRIP : FIELD;
    struct cell *velocity = &tank->velocity;
    *velocity =
        (struct cell){approach(velocity->x, wanted.x, grip), approach(velocity->y, wanted.y, grip)};
    if (pushing && tank->build == BUILD_HEAVY) {
        battle_break(battle, &state->wood, box_moved(tank->box, tank->heading, speed), player);
    }
    int went = 0;
    if (velocity->x != 0) {
        int room =
            advance(state, tank, velocity->x < 0 ? CONTROL_LEFT : CONTROL_RIGHT, abs(velocity->x));
        velocity->x = room > 0 ? velocity->x : 0;
        went += room;
    }
    if (velocity->y != 0) {
        int room =
            advance(state, tank, velocity->y < 0 ? CONTROL_UP : CONTROL_DOWN, abs(velocity->y));
        velocity->y = room > 0 ? velocity->y : 0;
        went += room;
    }
    if (pushing && grid_free_distance(&state->walls, tank->box, tank->heading, 1) == 0) {
        round_corner(state, tank, speed);
    }
    return went;
}

// Mines drop by themselves as the tank drives, so that they need no button.
static void lay_mines(const struct battle *battle, int player, int went) {
    struct battle_state *state = battle->state;
    struct player *tank = &state->players[player];
    tank->since_mine = tank->mines > 0 ? tank->since_mine + went : 0;
    if (tank->since_mine >= MINE_SPACING && state->mine_count < MINE_LIMIT) {
        tank->since_mine = 0;
        tank->mines--;
        state->mines[state->mine_count++] =
            (struct mine){box_resized(tank->box, MINE_SIDE), .owner = player};
        battle_event(battle, BATTLE_MINE_LAID, player, tank->box, 0);
    }
}

static void work_gun(const struct battle *battle, int player, unsigned held) {
    struct player *tank = &battle->state->players[player];
    count_down(&tank->reload_left);
    count_down(&tank->trigger_left);
    if (held & ~tank->held & HELD_BUTTON1) {
        tank->trigger_left = TRIGGER_TICKS;
    }
    if (tank->reload_left > 0 || (tank->trigger_left == 0 && !(held & HELD_BUTTON1))) {
        return;
    }
    struct battle_shell shell = battle_shell_from(tank->box, tank->gun_heading,
                                                  battle_shell_speed(tank, battle->tuning), player);
    shell.gun = tank->gun;
    battle_add_shell(battle, shell);
    tank->reload_left = battle_reload_ticks(tank, battle->tuning);
    tank->trigger_left = 0;
    tank->exposed_left = EXPOSED_TICKS;
    battle_event(battle, BATTLE_FIRED, player, shell.box, tank->gun);
}

void battle_update_player(const struct battle *battle, int player, unsigned held) {
    struct player *tank = &battle->state->players[player];
    if (!tank->playing) {
        return;
    }
    if (tank->wreck_left > 0) {
        if (--tank->wreck_left == 0) {
            tank->build = BUILD_NORMAL;
            battle_deploy(battle, player);
            battle_event(battle, BATTLE_RESPAWNED, player, tank->box, 0);
        }
        return;
    }
    count_down(&tank->shield_left);
    count_down(&tank->frozen_left);
    count_down(&tank->exposed_left);
    count_down(&tank->chain_left);
    tank->chain = tank->chain_left > 0 ? tank->chain : 0;
    if (tank->score >= tank->next_life_at) {
        tank->next_life_at += battle->tuning->extra_life_step;
        tank->lives = min_int(tank->lives + 1, battle->tuning->max_lives);
        battle_event(battle, BATTLE_LIFE_EARNED, player, tank->box, POWER_LIFE);
    }
    resize(battle, tank);
    int heading = steer(tank, held);
    if (heading != NO_HEADING) {
        tank->heading = heading;
        tank->gun_heading = held & HELD_BUTTON2 ? tank->gun_heading : heading;
    }
    int went = drive(battle, player, heading != NO_HEADING && tank->frozen_left == 0);
    lay_mines(battle, player, went);
    work_gun(battle, player, held);
}
