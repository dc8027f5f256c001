// A blind script plays without looking at the screen. A good game defeats every one of them.
#pragma once

#include "engine/game.h"

enum {
    BLIND_STEP_LIMIT = 10
};

enum blind_kind {
    BLIND_IDLE,
    BLIND_HELD,
    BLIND_PERIODIC,
    BLIND_RANDOM,
};

struct blind_step {
    unsigned held;
    int ticks;
};

// A random script has one step: it picks among that step's buttons, at that step's rate. The others
// repeat their steps.
struct blind_script {
    enum blind_kind kind;
    struct blind_step steps[BLIND_STEP_LIMIT];
    int count;
};

// Returns the HELD_ bits of the buttons that a rule set uses.
unsigned blind_buttons_of(const struct rule_set *rule_set);

// Returns script number `index` of an endless list that mixes all the kinds.
struct blind_script blind_generate(int index, unsigned buttons);

// Returns a loop that differs a little from this one.
struct blind_script blind_mutate(struct blind_script loop, unsigned buttons, struct rng *rng);

// Returns what the script holds in a tick. The seed matters only to a random script.
unsigned blind_held(const struct blind_script *script, uint64_t seed, int tick);

// Returns the script in words, such as "loop: down+button2 for 3, nothing for 9". The caller frees
// it.
char *blind_describe(const struct blind_script *script);
