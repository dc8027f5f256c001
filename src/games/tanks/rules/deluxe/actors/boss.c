#include "games/tanks/rules/deluxe/actors/boss.h"

#include <stdlib.h>

#include "games/tanks/rules/deluxe/actors/enemies.h"
#include "games/tanks/rules/deluxe/field/blasts.h"
#include "games/tanks/rules/deluxe/field/damage.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    PATROL_TICKS = 80,
    PATROL_TICKS_PER_PHASE = 22, // Each later phase patrols for this much less.
    VENT_TICKS = 66,
    SHOT_SPEED = 170,
    VOLLEY_SPEED = 250,
    VOLLEY_SPACING = 36 * UNIT,

    CHARGE_SPEED = 400,
    CHARGE_END = FIELD - 80 * UNIT, // A charge stops short of the base.
    BEAM_TICKS = 45,
    BEAM_WIDTH = 44 * UNIT,
    BARRAGE_FUSE_TICKS = 60,
    BARRAGE_SHELLS = 4,
    BARRAGE_GAP_TICKS = 22,
    WRECK_MEDALS = 6,
};

static const struct boss_spec *spec_of(const struct battle *battle) {
    return &battle->tuning->bosses[battle->state->boss.kind];
}

static void flatten(const struct battle *battle, struct box area) {
    battle_break(battle, &battle->state->wood, area, OWNER_BOSS);
    battle_light_barrels(battle, area, OWNER_BOSS);
}

void battle_summon_boss(const struct battle *battle) {
    const struct boss_spec *spec = &battle->tuning->bosses[battle->stage->boss];
    battle->state->boss = (struct boss){
        .kind = battle->stage->boss,
        .box = {(FIELD - spec->width * UNIT) / 2, -spec->height * UNIT, spec->width * UNIT,
                spec->height * UNIT},
        .health = 100 * spec->health,
        .heading = CONTROL_RIGHT,
    };
}

void battle_bring_boss_in(const struct battle *battle, int ticks) {
    const struct boss_spec *spec = spec_of(battle);
    const int duration = BOSS_ENTRANCE_TICKS * 2 / 3;
    struct box *box = &battle->state->boss.box;
    box->y = (spec->top + spec->height) * UNIT * min_int(ticks, duration) / duration - box->height;
    battle_break(battle, &battle->state->wood, *box, OWNER_BOSS);
}

// Turns a direction in steps of 15 degrees.
static struct cell turned(struct cell aim, int steps) {
    static const int cosines[] = {1000, 966, 866, 707, 500, 259, 0, -259, -500, -707, -866, -966};
    int angle = (steps + 24) % 24;
    int quarter_back = (steps + 42) % 24;
    int cosine = angle < 12 ? cosines[angle] : -cosines[angle - 12];
    int sine = quarter_back < 12 ? cosines[quarter_back] : -cosines[quarter_back - 12];
    return (struct cell){(aim.x * cosine - aim.y * sine) / 1000,
                         (aim.x * sine + aim.y * cosine) / 1000};
}

static struct battle_shell shot(struct box from, struct cell aim, int speed) {
    int step = distance_per_tick(speed);
    return (struct battle_shell){box_resized(from, SHELL_SIDE),
                                 {aim.x * step / UNIT, aim.y * step / UNIT},
                                 NO_HEADING,
                                 .owner = OWNER_BOSS};
}

int battle_boss_shots(const struct boss *boss, struct battle_shell shots[BOSS_SHOT_LIMIT]) {
    int count = 0;
    if (boss->attack == ATTACK_VOLLEY) {
        int across = boss->aim.x == 0 ? CONTROL_RIGHT : CONTROL_DOWN;
        for (int i = -1; i <= 1; i++) {
            shots[count++] =
                shot(box_moved(boss->box, across, i * VOLLEY_SPACING), boss->aim, VOLLEY_SPEED);
        }
    } else if (boss->attack == ATTACK_FAN) {
        for (int i = -2; i <= 2; i++) {
            shots[count++] = shot(boss->box, turned(boss->aim, 2 * i), SHOT_SPEED);
        }
    } else if (boss->attack == ATTACK_RING || boss->attack == ATTACK_DIVE) {
        for (int i = 0; i < BOSS_SHOT_LIMIT; i++) {
            shots[count++] = shot(boss->box, turned(boss->aim, 2 * i), SHOT_SPEED);
        }
    }
    return count;
}

int battle_boss_aim_left(const struct boss *boss) {
    if (boss->action == BOSS_WARNING) {
        return (boss->lanes[0].width > 0 ? BOSS_LANE_WARNING_TICKS : BOSS_WARNING_TICKS) -
               boss->action_ticks;
    }
    return boss_is_submerged(boss) ? BOSS_DIVE_TICKS - boss->action_ticks : 0;
}

bool battle_boss_is_aiming(const struct boss *boss) {
    if (boss->attack == ATTACK_DIVE) {
        return boss_is_submerged(boss) &&
               boss->action_ticks >= BOSS_DIVE_TICKS - BOSS_WARNING_TICKS;
    }
    return boss->kind != BOSS_NONE && boss->action == BOSS_WARNING;
}

static void fire(const struct battle *battle) {
    const struct boss *boss = &battle->state->boss;
    struct battle_shell shots[BOSS_SHOT_LIMIT];
    for (int i = 0, count = battle_boss_shots(boss, shots); i < count; i++) {
        battle_add_shell(battle, shots[i]);
    }
    battle_event(battle, BATTLE_BOSS_ATTACKED, 0, boss->box, (int)boss->attack);
}

static void begin(struct boss *boss, enum boss_action action) {
    boss->action = action;
    boss->action_ticks = 0;
}

// With two on the field, the boss goes for each in turn.
static struct box quarry(const struct battle *battle) {
    const struct battle_state *state = battle->state;
    const struct player *player = &state->players[state->boss.attacks_made % MAX_PLAYERS];
    player =
        player_on_field(player) ? player : battle_nearest_player(battle, state->boss.box, true);
    return player ? player->box : battle->stage->starts[0];
}

static void take_aim(const struct battle *battle) {
    struct boss *boss = &battle->state->boss;
    struct box target = quarry(battle);
    struct vec way = vec_unit(vec_sub(box_centre(target), box_centre(boss->box)));
    boss->aim = (struct cell){(int)(way.x * UNIT), (int)(way.y * UNIT)};
    if (boss->attack == ATTACK_VOLLEY || (boss->aim.x == 0 && boss->aim.y == 0)) {
        bool beside = target.y < boss->box.y + boss->box.height;
        boss->aim = beside ? (struct cell){way.x < 0 ? -UNIT : UNIT, 0} : (struct cell){0, UNIT};
    }
    battle_event(battle, BATTLE_BOSS_WARNED, 0, boss->box, (int)boss->attack);
}

static void warn(const struct battle *battle) {
    struct boss *boss = &battle->state->boss;
    struct box box = boss->box;
    struct box target = box_resized(quarry(battle), BEAM_WIDTH);
    int bottom = box.y + box.height;
    begin(boss, BOSS_WARNING);
    if (boss->attack == ATTACK_CHARGE) {
        boss->lanes[0] = (struct box){box.x, box.y, box.width, CHARGE_END - box.y};
    } else if (boss->attack == ATTACK_BEAM) {
        boss->lanes[0] = (struct box){box.x + box.width / 2 - BEAM_WIDTH, bottom, 2 * BEAM_WIDTH,
                                      FIELD - bottom};
    } else if (boss->attack == ATTACK_CROSS) {
        boss->lanes[0] = (struct box){target.x, 0, BEAM_WIDTH, FIELD};
        boss->lanes[1] = (struct box){0, target.y, FIELD, BEAM_WIDTH};
    }
    take_aim(battle);
}

// Moves the boss sideways, and returns false if the edge of its range or a player stops it.
static bool shuffle(const struct battle *battle, int speed) {
    struct battle_state *state = battle->state;
    struct boss *boss = &state->boss;
    int margin = spec_of(battle)->margin * UNIT;
    struct box next = box_moved(boss->box, boss->heading, distance_per_tick(speed));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        if (player_on_field(player) && box_overlaps(next, player->box) && boss_is_solid(boss) &&
            !box_overlaps(boss->box, player->box)) {
            return false;
        }
    }
    if (next.x < margin || next.x + next.width > FIELD - margin) {
        return false;
    }
    boss->box = next;
    flatten(battle, next);
    return true;
}

static void stalk(const struct battle *battle, int speed) {
    struct boss *boss = &battle->state->boss;
    int lead = box_lead(boss->box, quarry(battle), CONTROL_RIGHT);
    if (abs(lead) > CELL) {
        boss->heading = lead < 0 ? CONTROL_LEFT : CONTROL_RIGHT;
        shuffle(battle, speed);
    }
}

static void patrol(const struct battle *battle) {
    struct boss *boss = &battle->state->boss;
    const struct boss_spec *spec = spec_of(battle);
    int speed = spec->speed * (3 + boss->phase) / 3;
    if (boss->box.y > spec->top * UNIT) {
        boss->box.y = max_int(boss->box.y - distance_per_tick(CHARGE_SPEED / 2), spec->top * UNIT);
        boss->action_ticks = 0;
        return;
    }
    boss->attack = spec->patterns[boss->phase][boss->attacks_made % BOSS_PATTERN_LENGTH];
    if (boss->attack == ATTACK_VOLLEY || boss->attack == ATTACK_CHARGE ||
        boss->attack == ATTACK_BEAM) {
        stalk(battle, speed);
    } else if (!shuffle(battle, speed)) {
        boss->heading = heading_reversed(boss->heading);
    }
    int ticks = PATROL_TICKS - PATROL_TICKS_PER_PHASE * boss->phase;
    if (boss->action_ticks >= ticks * 100 / battle->tuning->pace[battle->content->difficulty]) {
        warn(battle);
    }
}

static void scorch(const struct battle *battle, struct box area) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &battle->state->players[i];
        if (player_on_field(player) && player->shield_left == 0 &&
            box_overlaps(area, box_resized(player->box, player->box.width - CELL))) {
            battle_hit_player(battle, i);
        }
    }
    flatten(battle, area);
}

static bool dive(const struct battle *battle) {
    const struct boss *boss = &battle->state->boss;
    const int rises_at = BOSS_DIVE_TICKS - BOSS_WARNING_TICKS;
    if (boss->action_ticks < rises_at) {
        stalk(battle, 3 * spec_of(battle)->speed);
    } else if (boss->action_ticks == rises_at) {
        take_aim(battle);
    } else if (boss->action_ticks == BOSS_DIVE_TICKS) {
        fire(battle);
    }
    return boss->action_ticks >= BOSS_DIVE_TICKS;
}

// Plays one tick of the attack, and returns true when it is over.
static bool attack(const struct battle *battle) {
    struct boss *boss = &battle->state->boss;
    int tick = boss->action_ticks - 1;
    struct box target = quarry(battle);
    switch (boss->attack) {
    case ATTACK_DIVE:
        return dive(battle);
    case ATTACK_BARRAGE:
        if (tick % BARRAGE_GAP_TICKS == 0) {
            battle_add_blast(battle, BLAST_MORTAR, target, BARRAGE_FUSE_TICKS, OWNER_BOSS);
            fire(battle);
        }
        return tick >= (BARRAGE_SHELLS - 1 + boss->phase) * BARRAGE_GAP_TICKS;
    case ATTACK_CARPET:
        battle_bomb_row(battle, target.y + target.height / 2, target.x > FIELD / 2);
        fire(battle);
        return true;
    case ATTACK_CHARGE:
    case ATTACK_BEAM:
    case ATTACK_CROSS:
        if (tick == 0) {
            fire(battle);
        }
        if (boss->attack != ATTACK_CHARGE) {
            scorch(battle, boss->lanes[0]);
            scorch(battle, boss->lanes[1]);
            return tick >= BEAM_TICKS;
        }
        boss->box.y =
            min_int(boss->box.y + distance_per_tick(CHARGE_SPEED), CHARGE_END - boss->box.height);
        scorch(battle, boss->box);
        return boss->box.y + boss->box.height == CHARGE_END;
    default:
        if (tick % BOSS_BURST_TICKS == 0) {
            fire(battle);
        }
        return tick >=
               (boss->attack == ATTACK_VOLLEY ? 2 : min_int(boss->phase, 1)) * BOSS_BURST_TICKS;
    }
}

// The boss takes its escort with it, and leaves medals behind.
static void blow_up(const struct battle *battle) {
    struct battle_state *state = battle->state;
    struct box wreck = state->boss.box;
    battle_event(battle, BATTLE_BOSS_EXPLODED, 0, wreck, 0);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (state->players[i].playing && !state->players[i].came_late) {
            battle_award(battle, i, spec_of(battle)->points,
                         box_moved(wreck, CONTROL_DOWN, i * TANK_SIDE));
        }
    }
    for (int i = 0; i < WRECK_MEDALS; i++) {
        struct box at = box_square((2 * i + 3) * FIELD / (2 * WRECK_MEDALS + 4),
                                   FIELD * 2 / 3 + i % 2 * LANE, PICKUP_SIDE);
        if (!grid_overlaps(&state->walls, at)) {
            battle_add_pickup(battle, PICKUP_MEDAL, at);
        }
    }
    state->boss = (struct boss){0};
    state->boss_beaten = true;
}

static void die(const struct battle *battle) {
    struct battle_state *state = battle->state;
    state->shell_count = state->blast_count = 0;
    state->sent = battle->stage->recruit_count;
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (state->enemies[i].present) {
            state->enemies[i].cargo = NO_PICKUP;
            battle_hit_enemy(battle, i,
                             (struct hit){OWNER_BOSS, .damage = state->enemies[i].health});
        }
    }
    if (state->boss.action_ticks >= BOSS_DEATH_TICKS) {
        blow_up(battle);
    }
}

void battle_update_boss(const struct battle *battle) {
    struct boss *boss = &battle->state->boss;
    if (boss->kind == BOSS_NONE) {
        return;
    }
    boss->action_ticks++;
    switch (boss->action) {
    case BOSS_PATROLLING:
        patrol(battle);
        break;
    case BOSS_WARNING:
        if (battle_boss_aim_left(boss) <= 0) {
            begin(boss, BOSS_ATTACKING);
        }
        break;
    case BOSS_ATTACKING:
        if (attack(battle)) {
            boss->attacks_made++;
            boss->lanes[0] = boss->lanes[1] = (struct box){0};
            begin(boss, BOSS_VENTING);
            battle_event(battle, BATTLE_BOSS_VENTED, 0, boss->box, (int)boss->attack);
        }
        break;
    case BOSS_VENTING:
        if (boss->action_ticks >= VENT_TICKS) {
            begin(boss, BOSS_PATROLLING);
        }
        break;
    case BOSS_DYING:
        die(battle);
        break;
    }
}
