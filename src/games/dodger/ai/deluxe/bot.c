#include "games/dodger/ai/deluxe/bot.h"

#include "games/dodger/ai/deluxe/plan.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/sparks.h"
#include "games/dodger/rules/deluxe/geometry.h"

enum {
    QUEUE_SIZE = 32 // This is longer than any reaction time.
};

static const struct temperament temperaments[] = {
    [SKILL_BEGINNER] = {24, 11, 17, 0.25, 30, 2, 150, 130, 0.1},
    [SKILL_GOOD] = {15, 7, 8, 0.06, 26, 14, 75, 260, 0.5},
    [SKILL_BEST] = {10, 4, 3, 0.01, 26, 18, 70, 300, 0.9},
};

struct decision {
    struct vec move;
    bool fires;
};

struct memory {
    int tick;
    struct plan plan;
    struct decision queue[QUEUE_SIZE]; // Each waits here for the reaction time.
    double slip;                       // The hand's aim is off by this many radians.
    struct vec ball;                   // A trackball has this speed.
    struct vec spare;                  // This much of its roll is less than a count.
    struct vec finger;                 // A finger points the spark here.
};

// A cautious player takes each gate early, keeps well away, and goes out of their way for nothing.
static struct temperament temperament_of(const struct bot *bot) {
    struct temperament temperament = temperaments[bot->skill];
    if (bot->cautious) {
        temperament.margin *= 1.5;
        temperament.herd = 5;
        temperament.nerve = 110;
        temperament.greed = 0;
    }
    return temperament;
}

static struct vec random_offset(struct rng *rng, double most) {
    struct vec offset;
    offset.x = rng_between(rng, -most, most);
    offset.y = rng_between(rng, -most, most);
    return offset;
}

static bool decide(struct bot *bot, const struct deluxe_state *state,
                   const struct deluxe_content *content, enum hand_device device) {
    struct memory *memory = bot->memory;
    struct temperament temperament = temperament_of(bot);
    const struct spark *spark = &state->sparks[bot->player];
    struct vec at = spark->target;
    for (int i = 0; i < temperament.reaction; i++) {
        struct vec move = memory->queue[(memory->tick + i) % QUEUE_SIZE].move;
        at = deluxe_inside(deluxe_ahead(at, move, content->tuning.speed), 10);
    }
    double pull = deluxe_boss_pull(&state->boss, deluxe_wave_of(state, content));
    at = deluxe_ahead(at, deluxe_towards(at, state->boss.at), pull * temperament.reaction);
    struct sight sight;
    dodger_look(&sight, bot, &temperament, state, content,
                vec_add(at, random_offset(&bot->rng, temperament.misjudges)));
    dodger_plan(&memory->plan, &sight, bot, &temperament, state, content,
                device == DEVICE_SWITCHES ? 8 : 16);
    memory->slip = rng_between(&bot->rng, -0.1, 0.1);
    return memory->plan.trapped && spark->charge == content->tuning.nova_shards &&
           spark->invulnerable + spark->shield == 0 && rng_chance(&bot->rng, temperament.uses_nova);
}

static struct controls roll_ball(struct memory *memory, struct vec speed, double pointer_speed) {
    // The ball has weight, so it takes a moment to follow the hand.
    memory->ball = vec_lerp(memory->ball, speed, 0.6);
    struct vec roll = deluxe_ahead(memory->spare, memory->ball, 1 / pointer_speed);
    struct controls controls = {.move_x = (int)roll.x, .move_y = (int)roll.y};
    memory->spare = vec_sub(roll, (struct vec){controls.move_x, controls.move_y});
    return controls;
}

// Returns one coordinate of the touch that points the spark at `at`.
static int touch_for(double at, double size) {
    return (int)(TOUCH_FULL * (at + fmin(FINGER_OFFSET, size - at)) / size);
}

static struct controls work_device(struct memory *memory, enum hand_device device, struct vec move,
                                   const struct deluxe_content *content) {
    struct vec lean = dodger_rotated(move, memory->slip);
    struct vec speed = vec_scale(lean, content->tuning.speed);
    switch (device) {
    case DEVICE_SWITCHES:
        return (struct controls){.held =
                                     controls_directions((int)(move.x * AXIS_FULL),
                                                         (int)(move.y * AXIS_FULL), AXIS_PRESS)};
    case DEVICE_ANALOGUE:
        return (struct controls){.axis_x = (int)(clamp(lean.x, -1, 1) * AXIS_FULL),
                                 .axis_y = (int)(clamp(lean.y, -1, 1) * AXIS_FULL)};
    case DEVICE_TRACKBALL:
        return roll_ball(memory, speed, content->pointer_speed);
    default:
        memory->finger = deluxe_inside(vec_add(memory->finger, speed), 10);
        return (struct controls){.touching = true,
                                 .touch_x = touch_for(memory->finger.x, DODGER_WIDTH),
                                 .touch_y = touch_for(memory->finger.y, DODGER_HEIGHT)};
    }
}

struct controls dodger_deluxe_play(struct bot *bot, const void *match_state, const void *loaded,
                                   enum hand_device device) {
    const struct deluxe_state *state = match_state;
    const struct spark *spark = &state->sparks[bot->player];
    const struct temperament *temperament = &temperaments[bot->skill];
    struct memory *memory = bot->memory;
    if (state->over || spark->lives == 0 || state->hit_stop > 0) {
        return (struct controls){0};
    }
    memory->finger = memory->tick == 0 ? spark->at : memory->finger;
    bool fires = memory->tick % temperament->look_gap == 0 && decide(bot, state, loaded, device);
    memory->queue[(memory->tick + temperament->reaction) % QUEUE_SIZE] =
        (struct decision){state->stage == STAGE_TALLY ? (struct vec){0} : memory->plan.move, fires};
    struct decision now = memory->queue[memory->tick++ % QUEUE_SIZE];
    struct controls controls = work_device(memory, device, now.move, loaded);
    if (now.fires && device == DEVICE_TOUCH) {
        controls.touching = false;
    } else if (now.fires) {
        controls.held |= HELD_BUTTON1;
    }
    return controls;
}

static struct controls play(struct bot *bot, const void *state, const void *content) {
    return dodger_deluxe_play(bot, state, content, DEVICE_SWITCHES);
}

const struct game_bot dodger_deluxe_bot = {sizeof(struct memory), play};
