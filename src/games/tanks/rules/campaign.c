// One player against the computer, map after map, for a score.
#include "games/tanks/rules/rules.h"

enum {
    CLEAR_POINTS = 500, // times the stage's number
    UNHURT_POINTS = 1000,
    PAR_SECONDS = 90,
    POINTS_A_SECOND = 20, // more than dawdling for power-ups can earn
};

const struct stage tanks_stages[STAGE_COUNT] = {
    {"crosses", SKILL_BEGINNER, 1, {0}},
    {"depot", SKILL_BEGINNER, 2, {0}},
    {"lanes", SKILL_BEGINNER, 2, {[POWER_GROW] = 2, [POWER_SPEED] = 1}},
    {"orchard", SKILL_GOOD, 1, {0}},
    {"bunkers", SKILL_GOOD, 2, {[POWER_RELOAD] = 1}},
    {"bridges", SKILL_GOOD, 2, {[POWER_SPEED] = 1, [POWER_SHELL] = 1}},
    {"diamond", SKILL_GOOD, 3, {[POWER_SHRINK] = 1, [POWER_SPEED] = 2, [POWER_RELOAD] = 2}},
    {"open", SKILL_BEST, 2, {0}},
    {"foundry", SKILL_BEST, 3, {[POWER_SPEED] = 1, [POWER_SHELL] = 1, [POWER_RELOAD] = 2}},
    {"citadel",
     SKILL_BEST,
     4,
     {[POWER_GROW] = 3, [POWER_SPEED] = 2, [POWER_SHELL] = 2, [POWER_RELOAD] = 5}},
};

int tanks_award(struct tanks_state *state, int player, enum feat feat) {
    static const int points[] = {[FEAT_PARRY] = 10, [FEAT_POWERUP] = 50, [FEAT_HIT] = 200};
    if (!state->campaign || player != 0) {
        return 0;
    }
    // Small change stops with the time bonus, so that a stage is never worth dragging out.
    bool late = state->stage_ticks >= PAR_SECONDS * TICKS_PER_SECOND;
    int earned = feat == FEAT_HIT ? points[feat] * ((int)state->skill + 1)
                 : late           ? 0
                                  : points[feat];
    state->score += earned;
    return earned;
}

void tanks_begin_stage(const struct battle *battle, int stage) {
    struct tanks_state *state = battle->state;
    const struct stage *plan = &tanks_stages[stage];
    int shift = (int)battle->content->difficulty - SKILL_GOOD;
    struct tank *computer = &state->tanks[1];
    state->stage = state->map = stage;
    state->stage_ticks = 0;
    state->skill = (enum skill)clamp_int((int)plan->skill + shift, SKILL_BEGINNER, SKILL_BEST);
    *computer = tanks_new_tank(battle->rules);
    computer->lives = plan->lives;
    for (int power = 0; power < POWER_KINDS; power++) {
        for (int i = 0; i < plan->powers[power]; i++) {
            tanks_give_power(computer, battle->rules, (enum power)power);
        }
    }
    tanks_set_field(battle);
    battle_report(battle, TANKS_STAGE_BEGAN, 0, state->tanks[0].box, 0);
}

void tanks_clear_stage(const struct battle *battle) {
    struct tanks_state *state = battle->state;
    state->clear_bonus = CLEAR_POINTS * (state->stage + 1);
    state->time_bonus =
        POINTS_A_SECOND * most(PAR_SECONDS - state->stage_ticks / TICKS_PER_SECOND, 0);
    state->unhurt_bonus = state->tanks[1].hits == 0 ? UNHURT_POINTS : 0;
    state->score += state->clear_bonus + state->time_bonus + state->unhurt_bonus;
    battle_report(battle, TANKS_STAGE_CLEARED, 0, state->tanks[0].box, 0);
    if (state->stage + 1 == STAGE_COUNT) {
        state->winner = 1;
    } else {
        tanks_give_power(&state->tanks[0], battle->rules, POWER_LIFE);
        state->break_left = STAGE_BREAK_TICKS + STAGE_READY_TICKS;
    }
}

void tanks_run_break(const struct battle *battle, bool hurried) {
    struct tanks_state *state = battle->state;
    // Fire skips the tally, but not at once, when people are still firing.
    bool seen = state->break_left < STAGE_READY_TICKS + STAGE_BREAK_TICKS - 2 * TICKS_PER_SECOND;
    if (hurried && seen && state->break_left > STAGE_READY_TICKS) {
        state->break_left = STAGE_READY_TICKS + 1;
    }
    if (--state->break_left == STAGE_READY_TICKS) {
        tanks_begin_stage(battle, state->stage + 1);
    }
}
