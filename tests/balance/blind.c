#include "balance/blind.h"

#include <glib.h>

enum {
    HELD_BUTTONS = HELD_START - HELD_BUTTON1
};

unsigned blind_buttons_of(const struct rule_set *rule_set) {
    unsigned buttons = HELD_BUTTON1;
    for (const struct game_control *row = rule_set->controls; row->action; row++) {
        buttons |= 1U << row->control;
    }
    return buttons & HELD_BUTTONS;
}

// People press one button more often than several.
static unsigned random_held(struct rng *rng, unsigned buttons) {
    static const unsigned across[] = {0, HELD_LEFT, HELD_RIGHT};
    static const unsigned upright[] = {0, 0, HELD_UP, HELD_DOWN};
    unsigned held = across[rng_below(rng, COUNT_OF(across))];
    held |= upright[rng_below(rng, COUNT_OF(upright))];
    for (unsigned button = HELD_BUTTON1; button < HELD_START; button <<= 1) {
        held |= buttons & button && rng_chance(rng, 0.35) ? button : 0;
    }
    return held;
}

// Quick and slow rates are equally likely, from one tick to about two seconds.
static int random_ticks(struct rng *rng) {
    int least = 1 << rng_below(rng, 7);
    return least + rng_below(rng, least);
}

static struct blind_step random_step(struct rng *rng, unsigned buttons) {
    unsigned held = random_held(rng, buttons);
    return (struct blind_step){held, random_ticks(rng)};
}

struct blind_script blind_generate(int index, unsigned buttons) {
    static const enum blind_kind kinds[] = {BLIND_RANDOM, BLIND_HELD,     BLIND_PERIODIC,
                                            BLIND_RANDOM, BLIND_PERIODIC, BLIND_PERIODIC};
    struct rng rng = rng_seeded(index, 'B');
    struct blind_script script = {index ? kinds[index % COUNT_OF(kinds)] : BLIND_IDLE,
                                  .steps = {{0, 1}}, .count = 1};
    if (script.kind == BLIND_HELD) {
        script.steps[0].held = random_held(&rng, buttons);
    } else if (script.kind == BLIND_RANDOM) {
        script.steps[0] = (struct blind_step){buttons, random_ticks(&rng)};
    } else if (script.kind == BLIND_PERIODIC) {
        script.count = 2 + rng_below(&rng, 4);
        // Half of the loops keep one rhythm, as someone who mashes does.
        int rhythm = rng_chance(&rng, 0.5) ? random_ticks(&rng) : 0;
        for (int i = 0; i < script.count; i++) {
            script.steps[i] = random_step(&rng, buttons);
            script.steps[i].ticks = rhythm ? rhythm : script.steps[i].ticks;
        }
    }
    return script;
}

struct blind_script blind_mutate(struct blind_script loop, unsigned buttons, struct rng *rng) {
    struct blind_step *step = &loop.steps[rng_below(rng, loop.count)];
    int change = rng_below(rng, 5);
    if (change == 0 && loop.count < BLIND_STEP_LIMIT) {
        loop.steps[loop.count++] = random_step(rng, buttons);
    } else if (change == 1 && loop.count > 1) {
        *step = loop.steps[--loop.count];
    } else if (change == 2) {
        step->ticks = random_ticks(rng);
    } else {
        unsigned changed = change == 3 ? HELD_DIRECTIONS : HELD_BUTTONS;
        step->held = (step->held & ~changed) | (random_held(rng, buttons) & changed);
    }
    loop.kind = BLIND_PERIODIC;
    return loop;
}

unsigned blind_held(const struct blind_script *script, uint64_t seed, int tick) {
    const struct blind_step *step = script->steps;
    if (script->kind == BLIND_RANDOM) {
        struct rng rng = rng_seeded(seed, tick / step->ticks);
        return random_held(&rng, step->held);
    }
    int period = step->ticks;
    for (int i = 1; i < script->count; i++) {
        period += script->steps[i].ticks;
    }
    for (tick %= period; tick >= step->ticks; step++) {
        tick -= step->ticks;
    }
    return step->held;
}

char *blind_describe(const struct blind_script *script) {
    if (script->kind == BLIND_RANDOM) {
        return g_strdup_printf("random every %d ticks", script->steps[0].ticks);
    }
    GString *text = g_string_new("loop:");
    for (int i = 0; i < script->count; i++) {
        const char *joint = i ? ", " : " ";
        for (int control = 0; control < CONTROL_COUNT; control++) {
            if (script->steps[i].held >> control & 1) {
                g_string_append_printf(text, "%s%s", joint, control_names[control]);
                joint = "+";
            }
        }
        g_string_append_printf(text, "%s%s for %d", script->steps[i].held ? "" : joint,
                               script->steps[i].held ? "" : "nothing", script->steps[i].ticks);
    }
    return g_string_free(text, FALSE);
}
