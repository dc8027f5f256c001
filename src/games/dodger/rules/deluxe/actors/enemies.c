#include "games/dodger/rules/deluxe/actors/enemies.h"

#include <string.h>

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/spawns.h"

enum {
    HURRY_TICKS = 15 * TICKS_PER_SECOND, // A mite reaches its top speed at this age.
    HAIL_TICKS = 14 * TICKS_PER_SECOND,
    DART_REST_TICKS = 34, // A dart stands still for this long after a dash.
    SEGMENT_GAP = 19,
    HUNTER_LEAD_TICKS = 26,
    SWALLOW_LOAD = 22,
    PINWHEEL_SHOTS = 6,
    ERUPTION_SHOTS = 14,
    CELL_SIZE = 24,
    CELL_COLUMNS = DODGER_WIDTH / CELL_SIZE + 3,
    CELL_ROWS = DODGER_HEIGHT / CELL_SIZE + 3,
};

_Static_assert(ENEMY_LIMIT < UINT8_MAX, "a cell holds an enemy's number in one byte");

// Eases the enemy's speed towards a goal. A low grip makes it swing wide.
static void chase(struct enemy *enemy, struct vec goal, double speed, double grip) {
    enemy->heading = deluxe_towards(enemy->at, goal);
    enemy->speed = vec_lerp(enemy->speed, vec_scale(enemy->heading, speed), grip);
}

static void steer_dart(const struct deluxe_tick *tick, struct enemy *dart, struct vec prey,
                       double speed) {
    int age = dart->age % DART_CYCLE;
    if (age >= DART_REST_TICKS && age <= DART_AIMS) {
        chase(dart, prey, speed, 0.12);
    } else if (age < DART_DASHES) {
        dart->speed = vec_scale(dart->speed, 0.7);
    } else {
        dart->speed = vec_scale(dart->heading, DART_DASH_SPEED);
    }
    if (age == DART_AIMS || age == DART_DASHES) {
        deluxe_report(tick, age == DART_AIMS ? DELUXE_ENEMY_AIMED : DELUXE_ENEMY_ATTACKED, 0,
                      dart->at, ENEMY_DART);
    }
}

static void steer_serpent(struct enemy *head, struct vec prey, double speed) {
    double side = dodger_dot_product(dodger_perpendicular(head->heading), vec_sub(prey, head->at));
    double wiggle = head->age / 18 % 2 ? 0.045 : -0.045;
    head->heading = vec_unit(dodger_rotated(head->heading, (side > 0 ? 0.03 : -0.03) + wiggle));
    head->speed = vec_scale(head->heading, speed);
}

static void follow(struct enemy *segment, const struct enemy *leader) {
    struct vec gap = vec_sub(leader->at, segment->at);
    double length = vec_length(gap);
    segment->speed = (struct vec){0};
    if (length > SEGMENT_GAP) {
        segment->heading = vec_scale(gap, 1 / length);
        segment->speed = vec_scale(segment->heading, length - SEGMENT_GAP);
    }
}

static void bounce(struct enemy *enemy, double speed, double margin) {
    struct vec inward = vec_sub(deluxe_inside(enemy->at, margin), enemy->at);
    enemy->heading.x = inward.x != 0 ? copysign(enemy->heading.x, inward.x) : enemy->heading.x;
    enemy->heading.y = inward.y != 0 ? copysign(enemy->heading.y, inward.y) : enemy->heading.y;
    enemy->speed = vec_scale(enemy->heading, speed);
}

static void run_pinwheel(const struct deluxe_tick *tick, struct enemy *pinwheel, double speed) {
    int age = pinwheel->age % PINWHEEL_CYCLE;
    bounce(pinwheel, age < PINWHEEL_AIMS ? speed : 0, 60);
    if (age == PINWHEEL_AIMS) {
        deluxe_report(tick, DELUXE_ENEMY_AIMED, 0, pinwheel->at, ENEMY_PINWHEEL);
    } else if (age == PINWHEEL_CYCLE - 1) {
        dodger_send_burst(tick, ENEMY_SHOT, pinwheel->at, 16, pinwheel->heading, PINWHEEL_SHOTS);
    }
}

static void run_vortex(const struct deluxe_tick *tick, struct enemy *vortex) {
    struct deluxe_state *state = tick->state;
    for (struct enemy *prey = state->enemies; prey < state->enemies + state->enemy_count; prey++) {
        if (prey->kind != ENEMY_MITE || prey->still > 0 || prey->gone ||
            !deluxe_within(prey->at, vortex->at, VORTEX_REACH)) {
            continue;
        }
        struct vec in = deluxe_towards(prey->at, vortex->at);
        prey->speed = vec_add(
            prey->speed, vec_add(vec_scale(in, 0.16), vec_scale(dodger_perpendicular(in), 0.08)));
        if (vortex->load < VORTEX_FULL && deluxe_within(prey->at, vortex->at, 26)) {
            prey->gone = true;
            vortex->load = clamp_int(vortex->load + SWALLOW_LOAD, 0, VORTEX_FULL);
        }
    }
    if (vortex->load == VORTEX_FULL) {
        deluxe_report(tick, DELUXE_ENEMY_AIMED, 0, vortex->at, ENEMY_VORTEX);
    }
    if (++vortex->load == VORTEX_ERUPTS) {
        vortex->gone = true;
        deluxe_report(tick, DELUXE_ENEMY_ATTACKED, 0, vortex->at, ENEMY_VORTEX);
        dodger_send_burst(tick, ENEMY_SHOT, vortex->at, 20, vortex->heading, ERUPTION_SHOTS);
    }
}

static void run_meteor(const struct deluxe_tick *tick, struct enemy *meteor, double speed) {
    meteor->speed = vec_scale(meteor->heading, speed);
    if (meteor->age == 0) {
        deluxe_report(tick, DELUXE_ENEMY_ATTACKED, 0, meteor->at, ENEMY_METEOR);
    }
    dodger_burst_along(tick, meteor->at, vec_add(meteor->at, meteor->speed), 24,
                       deluxe_nearest_player(tick->state, meteor->at));
}

static void steer(const struct deluxe_tick *tick, struct enemy *enemy, double pace) {
    const struct spark *prey = &tick->state->sparks[deluxe_nearest_player(tick->state, enemy->at)];
    double speed = tick->tuning->enemies[enemy->kind].speed * pace;
    switch (enemy->kind) {
    case ENEMY_MITE:
        // An old swarm is faster, so that nobody can lead one round for ever.
        speed *= 1 + 0.45 * clamp((double)enemy->age / HURRY_TICKS, 0, 1);
        chase(enemy, prey->at, speed, 0.08);
        break;
    case ENEMY_POD:
    case ENEMY_SPORE:
        chase(enemy, prey->at, speed, 0.06);
        break;
    case ENEMY_HUNTER:
        chase(enemy,
              deluxe_ahead(prey->at, prey->moved,
                           deluxe_within(enemy->at, prey->at, 110) ? 0 : HUNTER_LEAD_TICKS),
              speed, 0.04);
        break;
    case ENEMY_DART:
        steer_dart(tick, enemy, prey->at, speed);
        break;
    case ENEMY_SERPENT:
        steer_serpent(enemy, prey->at, speed);
        break;
    case ENEMY_SEGMENT:
        follow(enemy, enemy - 1);
        break;
    case ENEMY_HAIL:
        bounce(enemy, speed, 12);
        enemy->gone |= enemy->age == HAIL_TICKS;
        break;
    case ENEMY_PINWHEEL:
        run_pinwheel(tick, enemy, speed);
        break;
    case ENEMY_VORTEX:
        chase(enemy, prey->at, speed, 0.02);
        run_vortex(tick, enemy);
        break;
    case ENEMY_METEOR:
        run_meteor(tick, enemy, speed);
        break;
    default:
        enemy->speed = vec_scale(enemy->heading, speed);
        break;
    }
}

// Pushes apart chasers that share a cell of a grid, which costs far less than trying every pair.
// The grid shifts in each tick, so that neighbours meet sooner or later.
static void spread_swarm(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    uint8_t cells[CELL_ROWS][CELL_COLUMNS];
    memset(cells, 0, sizeof(cells));
    int shift_x = state->ticks % 2 * CELL_SIZE / 2;
    int shift_y = state->ticks / 2 % 2 * CELL_SIZE / 2;
    for (int i = 0; i < state->enemy_count; i++) {
        struct enemy *enemy = &state->enemies[i];
        if (!deluxe_chases(enemy->kind) || enemy->still > 0) {
            continue;
        }
        // The swarm flows round a boss, so that it never hides the boss's face.
        if (state->boss.health > 0 && deluxe_within(enemy->at, state->boss.at, BOSS_RADIUS + 34)) {
            enemy->speed =
                deluxe_ahead(enemy->speed, deluxe_towards(state->boss.at, enemy->at), 0.55);
        }
        uint8_t *cell = &cells[((int)enemy->at.y + shift_y) / CELL_SIZE]
                              [((int)enemy->at.x + shift_x) / CELL_SIZE];
        if (*cell) {
            struct enemy *other = &state->enemies[*cell - 1];
            struct vec push = vec_scale(deluxe_towards(other->at, enemy->at), 0.42);
            enemy->speed = vec_add(enemy->speed, push);
            other->speed = vec_sub(other->speed, push);
        }
        *cell = (uint8_t)(i + 1);
    }
}

static bool flies_off(enum enemy_kind kind) {
    return kind == ENEMY_DROP || kind == ENEMY_SHOT || kind == ENEMY_METEOR;
}

void dodger_move_enemies(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    double pace = tick->wave->pace * tick->content->pace *
                  (deluxe_two_in_play(state) ? tick->tuning->pace_for_two : 1);
    // While `ticks` stands still, a warning that fell due would be repeated in every tick.
    bool ticks_run = !state->over && state->stage != STAGE_TALLY;
    for (enum enemy_kind kind = 0; ticks_run && kind < ENEMY_KINDS; kind++) {
        if (state->ghost_until[kind] == state->ticks + WARNING_TICKS) {
            deluxe_report(tick, DELUXE_ENEMIES_COMING, 0, dodger_middle, (int)kind);
        }
    }
    // Shots that are fired in this tick wait for the next.
    for (int i = 0, count = state->enemy_count; i < count; i++) {
        struct enemy *enemy = &state->enemies[i];
        count_down(&enemy->warning);
        if (enemy->still > 0 || enemy->gone) {
            count_down(&enemy->still);
            continue;
        }
        steer(tick, enemy, pace);
        enemy->age++;
        enemy->at = deluxe_ahead(enemy->at, enemy->speed,
                                 enemy->kind == ENEMY_SEGMENT ? 1 : state->time_scale);
        if (flies_off(enemy->kind)) {
            enemy->gone |= !deluxe_is_inside(enemy->at, -DODGER_ENTRY_GAP);
        } else {
            enemy->at = deluxe_inside(enemy->at, 4);
        }
    }
    spread_swarm(tick);
}

void dodger_remove_enemies(struct deluxe_state *state) {
    int kept = 0;
    bool after_gap = false;
    for (int i = 0; i < state->enemy_count; i++) {
        struct enemy *enemy = &state->enemies[i];
        if (after_gap && enemy->kind == ENEMY_SEGMENT) {
            enemy->kind = ENEMY_SERPENT;
        }
        after_gap = enemy->gone;
        if (!enemy->gone && kept++ != i) {
            state->enemies[kept - 1] = *enemy;
        }
    }
    state->enemy_count = kept;
}
