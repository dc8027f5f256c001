#include "games/dodger/ai/deluxe/plan.h"

#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"

enum {
    HORIZON = 24, // A move is judged as if it were held for this many ticks.
    WAITING_DISTANCE = 44,
    WALL_ROOM = 70,
    TRAPPED_DANGER = 55,
};

struct planner {
    const struct sight *sight;
    const struct temperament *temperament;
    const struct deluxe_state *state;
    const struct deluxe_tuning *tuning;
    struct vec goal;
    bool wants_blast;
};

static struct vec gate_place(const struct planner *planner, const struct gate *gate) {
    return deluxe_ahead(gate->at, gate->speed, planner->temperament->reaction);
}

// Prefers a gate that is near, and that the swarm will not reach first.
static const struct gate *choose_gate(const struct planner *planner, struct vec last_choice) {
    const struct deluxe_state *state = planner->state;
    const struct gate *best = NULL;
    double least = INFINITY;
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        struct vec at = gate_place(planner, gate);
        double distance = vec_length(vec_sub(at, planner->sight->at));
        double cost = distance - 70 * deluxe_within(at, last_choice, 40) +
                      150 * !deluxe_is_inside(deluxe_ahead(at, gate->speed, 60), 50);
        for (const struct chaser *chaser = planner->sight->chasers;
             chaser < planner->sight->chasers + SECTORS; chaser++) {
            cost += chaser->reach > 0 && deluxe_within(chaser->at, at, 0.6 * distance) ? 110 : 0;
        }
        cost +=
            state->boss.health > 0 && deluxe_within(state->boss.at, at, BOSS_RADIUS + 50) ? 400 : 0;
        if (gate->fading == 0 && cost < least) {
            least = cost;
            best = gate;
        }
    }
    return best;
}

static int count_in_reach(const struct planner *planner, const struct gate *gate) {
    const struct deluxe_state *state = planner->state;
    struct vec at = gate_place(planner, gate);
    double reach = gate->gold ? planner->tuning->gold_reach : planner->tuning->blast_reach;
    int ticks = planner->temperament->reaction + 12;
    int count = 0;
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        count += enemy->still == 0 && enemy->kind != ENEMY_SHOT &&
                 deluxe_within(deluxe_ahead(enemy->at, enemy->speed, ticks), at, reach);
    }
    bool reaches_boss =
        state->boss.health > 0 && deluxe_within(state->boss.at, at, reach + BOSS_RADIUS);
    return count + (reaches_boss ? planner->tuning->blast_damage : 0);
}

// Returns true, and sets the goal, if a shard or a pick-up is worth going for.
static bool find_prize(struct planner *planner) {
    const struct deluxe_state *state = planner->state;
    struct vec at = planner->sight->at;
    if (state->pickup.ticks_left > 0 && deluxe_within(state->pickup.at, at, 280)) {
        planner->goal = state->pickup.at;
        return true;
    }
    double reach = planner->temperament->greed;
    for (const struct shard *shard = state->shards; shard < state->shards + state->shard_count;
         shard++) {
        // A shard within the magnet's reach will come by itself.
        if (deluxe_within(shard->at, at, reach) &&
            !deluxe_within(shard->at, at, 0.7 * planner->tuning->magnet_reach)) {
            reach = vec_length(vec_sub(shard->at, at));
            planner->goal = shard->at;
        }
    }
    return reach < planner->temperament->greed;
}

// Returns a point further round an oval, on which a swarm gathers into one herd.
static struct vec point_on_round(struct vec at) {
    struct vec out = {(at.x - dodger_middle.x) / 300, (at.y - dodger_middle.y) / 170};
    out = deluxe_turned(deluxe_towards((struct vec){0}, out), 0.11);
    return vec_add(dodger_middle, (struct vec){300 * out.x, 170 * out.y});
}

static void aim_at_gate(struct planner *planner, const struct gate *gate) {
    struct vec at = gate_place(planner, gate);
    struct vec normal = dodger_perpendicular(gate->axis);
    struct vec gap = vec_sub(planner->sight->at, at);
    double ahead = dodger_dot_product(gap, normal);
    bool lined_up = fabs(dodger_dot_product(gap, gate->axis)) < 20 + fabs(ahead);
    double side = planner->wants_blast && lined_up ? -8 : WAITING_DISTANCE;
    planner->goal = deluxe_ahead(at, normal, ahead > 0 ? side : -side);
}

static void choose_goal(struct planner *planner, struct plan *plan, const struct bot *bot) {
    const struct sight *sight = planner->sight;
    const struct temperament *temperament = planner->temperament;
    const struct deluxe_state *state = planner->state;
    const struct spark *partner = &state->sparks[1 - bot->player];
    const struct gate *gate = choose_gate(planner, plan->gate_at);
    int in_reach = gate ? count_in_reach(planner, gate) : 0;
    bool pressed = sight->nearest_chaser < temperament->nerve;
    bool herded = sight->enemies >= temperament->herd;
    planner->wants_blast = in_reach >= temperament->herd ||
                           (herded && (pressed || 3 * in_reach >= 2 * sight->enemies));
    plan->gate_at = gate ? gate_place(planner, gate) : (struct vec){0};
    planner->goal = point_on_round(sight->at);
    if (state->beam_left > 0) {
        // The two keep the beam long, and turn it about its middle to sweep the swarm.
        struct vec out = deluxe_turned(deluxe_towards(partner->at, sight->at), 0.07);
        struct vec middle = vec_lerp(vec_lerp(partner->at, sight->at, 0.5), dodger_middle, 0.2);
        planner->goal = deluxe_ahead(middle, out, 140);
        return;
    }
    if (!(planner->wants_blast && in_reach > 2) && find_prize(planner)) {
        return;
    }
    if (state->sparks[bot->player].shield > 50 && state->enemy_count > 0) {
        planner->goal = state->enemies[0].at;
    } else if (partner->lives > 0 && state->beam_left + state->beam_rest == 0 &&
               deluxe_within(partner->at, sight->at, 260) && herded &&
               state->stage == STAGE_FIGHT) {
        planner->goal = partner->at;
    } else if (gate && (herded || planner->wants_blast)) {
        aim_at_gate(planner, gate);
    }
}

// Returns the danger of a threat that will pass with this much room after `time` ticks.
static double danger_of(double room, double time, double margin) {
    if (room >= margin) {
        return 0;
    }
    double closeness = room > 0 ? 1 - room / margin : 1;
    return (6 * closeness * closeness + (room < 0 ? 40 - room : 0)) * 20 / (time + 8);
}

// This is the blast that a move would set off. Its time is past the horizon if there is none.
struct expected_blast {
    struct vec at;
    double time;
};

static struct expected_blast find_blast(const struct planner *planner, struct vec speed) {
    const struct deluxe_state *state = planner->state;
    struct expected_blast blast = {.time = 2 * HORIZON};
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        struct vec at = gate_place(planner, gate);
        struct vec from = vec_sub(planner->sight->at, at);
        double share =
            deluxe_crossing(from, deluxe_ahead(from, vec_sub(speed, gate->speed), HORIZON),
                            gate->axis, deluxe_gate_arm(gate, planner->tuning) - 16);
        if (share >= 0 && gate->fading == 0 && share * HORIZON < blast.time) {
            blast = (struct expected_blast){at, share * HORIZON};
        }
    }
    return blast;
}

static double danger_from_movers(const struct planner *planner, struct vec speed,
                                 struct expected_blast blast) {
    const struct sight *sight = planner->sight;
    double danger = 0;
    for (const struct mover *mover = sight->movers; mover < sight->movers + sight->mover_count;
         mover++) {
        struct vec gap = vec_sub(mover->at, sight->at);
        struct vec closing = vec_sub(mover->speed, speed);
        double rate = dodger_dot_product(closing, closing) + 1e-6;
        bool burst = mover->bursts && blast.time < HORIZON &&
                     deluxe_within(mover->at, blast.at, planner->tuning->blast_reach);
        double last = burst ? blast.time + 2 : HORIZON;
        double time = clamp(-dodger_dot_product(gap, closing) / rate, 2, last);
        time = time < mover->from ? mover->from : time;
        struct vec nearest = deluxe_ahead(gap, closing, time);
        double margin = planner->temperament->margin;
        if (time <= HORIZON && deluxe_within(nearest, (struct vec){0}, mover->reach + margin)) {
            danger += danger_of(vec_length(nearest) - mover->reach, time, margin);
        }
    }
    return danger;
}

// Judges the swarm and the lanes at one moment of a move.
static double danger_at(const struct planner *planner, struct vec at, double time,
                        struct expected_blast blast) {
    const struct sight *sight = planner->sight;
    double margin = planner->temperament->margin;
    double danger = 0;
    for (const struct chaser *chaser = sight->chasers; chaser < sight->chasers + SECTORS;
         chaser++) {
        double reach = chaser->reach + 0.8 * chaser->speed * time;
        if (chaser->reach > 0 && deluxe_within(chaser->at, at, reach + margin) &&
            !(time > blast.time + 2 &&
              deluxe_within(chaser->at, blast.at, planner->tuning->blast_reach + 20))) {
            danger += 0.5 * danger_of(vec_length(vec_sub(chaser->at, at)) - reach, time, margin);
        }
    }
    for (const struct lane *lane = sight->lanes; lane < sight->lanes + sight->lane_count; lane++) {
        double turned = time > lane->from ? lane->spin * (time - lane->from) : 0;
        struct vec heading = dodger_rotated(lane->heading, turned);
        struct vec gap = vec_sub(at, lane->at);
        if (time > lane->from - 16 && time < lane->until + 4 &&
            dodger_dot_product(gap, heading) > 0) {
            double room = fabs(dodger_dot_product(gap, dodger_perpendicular(heading)));
            danger += danger_of(room - lane->reach - 8, time, margin);
        }
    }
    return danger;
}

// Returns how bad a move is, and sets `danger` to the part of that which comes from threats.
static double judge(const struct planner *planner, struct vec move, double *danger) {
    static const double moments[] = {4, 9, 15, HORIZON};
    struct vec at = planner->sight->at;
    struct vec full = vec_scale(move, planner->tuning->speed);
    struct vec end = deluxe_inside(deluxe_ahead(at, full, HORIZON), 10);
    struct vec soon = deluxe_inside(deluxe_ahead(at, full, 8), 10);
    struct vec speed = vec_scale(vec_sub(soon, at), 1.0 / 8);
    struct expected_blast blast = find_blast(planner, speed);
    *danger = danger_from_movers(planner, speed, blast);
    for (int i = 0; i < COUNT_OF(moments); i++) {
        *danger += danger_at(planner, deluxe_inside(deluxe_ahead(at, full, moments[i]), 10),
                             moments[i], blast);
    }
    double gain = vec_length(vec_sub(planner->goal, at)) - vec_length(vec_sub(planner->goal, soon));
    double cornered = vec_length(vec_sub(end, deluxe_inside(end, WALL_ROOM)));
    double blast_cost = blast.time > HORIZON ? 0 : planner->wants_blast ? -5 : 2;
    return *danger - 0.11 * gain + 0.035 * cornered + blast_cost;
}

void dodger_plan(struct plan *plan, const struct sight *sight, const struct bot *bot,
                 const struct temperament *temperament, const struct deluxe_state *state,
                 const struct deluxe_content *content, int directions) {
    struct planner planner = {sight, temperament, state, .tuning = &content->tuning};
    choose_goal(&planner, plan, bot);
    struct vec last = plan->move;
    struct vec turn = deluxe_direction(1.0 / directions);
    struct vec way = {1, 0};
    double least = INFINITY;
    for (int i = 0; i <= directions; i++) {
        struct vec move = i < directions ? way : (struct vec){0};
        double danger;
        // The bot prefers to keep its direction, as a person does.
        double cost = judge(&planner, move, &danger) - 0.5 * dodger_dot_product(move, last);
        if (cost < least) {
            least = cost;
            plan->move = move;
            plan->trapped = danger > TRAPPED_DANGER;
        }
        way = deluxe_ahead(vec_scale(way, turn.x), dodger_perpendicular(way), turn.y);
    }
}
