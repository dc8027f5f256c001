// The shapes that waves send. Each starts outside the field, or as a warning that cannot harm.
#include "games/dodger/rules/rules.h"

enum {
    WARNING_TICKS = 55,
    HUNT_TICKS = 260,
};

static const double formed_radius = 6;

// A formation's own axes: `ahead` is downwind, and the origin is where its tip enters.
struct course {
    struct vec origin, ahead;
};

static struct course course_through(struct vec aim, struct vec heading) {
    struct vec ahead = vec_unit(heading);
    return (struct course){vec_sub(aim, vec_scale(ahead, dodger_way_in(aim, ahead))), ahead};
}

static struct vec on_course(struct course course, double back, double aside) {
    return vec_add(vec_sub(course.origin, vec_scale(course.ahead, back)),
                   vec_scale(dodger_across(course.ahead), aside));
}

static struct dot formed(struct vec at, double factor) {
    return (struct dot){DOT_FORMED, at, .radius = formed_radius, .factor = factor};
}

// A wide shape on a slanting course would start with one wing in the field. Moves the dots from
// `first` on back until all are outside.
static void back_out(struct dodger_state *state, int first, struct vec ahead) {
    double back = 0;
    for (int i = first; i < state->dot_count; i++) {
        back = fmax(back, dodger_way_in(state->dots[i].at, ahead));
    }
    for (int i = first; i < state->dot_count; i++) {
        state->dots[i].at = vec_sub(state->dots[i].at, vec_scale(ahead, back));
    }
}

static void launch_arrowhead(struct dodger_state *state, struct course course) {
    for (int i = -5; i <= 5; i++) {
        dodger_add_dot(state, formed(on_course(course, 20 * fabs((double)i), 15 * i), 1.7));
    }
}

// A wall across the whole field, with its gap near enough to `aim` to be reached.
static void launch_gate(struct dodger_state *state, struct vec aim) {
    struct course course = course_through(dodger_middle, state->wind);
    double aimed = dodger_dot_product(vec_sub(aim, dodger_middle), dodger_across(course.ahead));
    double gap = clamp(aimed + rng_between(&state->rng, -150, 150), -200, 200);
    for (int i = -13; i <= 13; i++) {
        if (fabs(22 * i - gap) > 55) {
            dodger_add_dot(state, formed(on_course(course, 0, 22 * i), 1.1));
        }
    }
}

// A dot at the end of `arm`, which swings round `hub` as that drifts.
static struct dot orbiter(struct vec hub, struct vec arm, double spin, double factor) {
    struct dot dot = formed(vec_add(hub, arm), factor);
    dot.own = vec_scale(dodger_across(arm), spin);
    dot.spin = spin;
    return dot;
}

static void launch_halo(struct dodger_state *state, struct course course) {
    struct vec arm = {rng_between(&state->rng, 50, 75), 0};
    double spin = rng_chance(&state->rng, 0.5) ? 0.014 : -0.014;
    for (int i = 0; i < 16; i++) {
        dodger_add_dot(state, orbiter(course.origin, arm, spin, 1.15));
        arm = dodger_turned(arm, TAU / 16);
    }
}

static void launch_serpent(struct dodger_state *state, struct course course) {
    struct vec arm = vec_scale(course.ahead, 26);
    for (int i = 0; i < 16; i++) {
        struct dot dot = orbiter(on_course(course, 20 * i, 0), arm, -0.055, 1.5);
        dot.radius = i == 0 ? 11 : 8 - i / 4.0;
        dodger_add_dot(state, dot);
        arm = dodger_turned(arm, 0.4);
    }
}

static void launch_pinwheel(struct dodger_state *state, struct course course) {
    double spin = rng_chance(&state->rng, 0.5) ? 0.013 : -0.013;
    struct vec spoke = course.ahead;
    dodger_add_dot(state, formed(course.origin, 1));
    for (int arm = 0; arm < 4; arm++) {
        for (int i = 1; i <= 5; i++) {
            struct vec swept_back = dodger_turned(spoke, -6 * spin * i);
            dodger_add_dot(state, orbiter(course.origin, vec_scale(swept_back, 21 * i), spin, 1));
        }
        spoke = dodger_across(spoke);
    }
}

static void launch_hunters(struct dodger_state *state, struct course course) {
    for (int side = -1; side <= 1; side += 2) {
        dodger_add_dot(state,
                       (struct dot){DOT_HUNTER, on_course(course, 0, 170 * side), .radius = 11,
                                    .own = vec_scale(course.ahead, 1.9 + 0.5 * state->difficulty),
                                    .hunt = HUNT_TICKS});
    }
}

static void launch_meteors(struct dodger_state *state, struct vec aim) {
    struct vec heading = dodger_turned(state->wind, rng_between(&state->rng, -0.5, 0.5));
    for (int i = 0; i < 3; i++) {
        double aside = i == 0 ? 0 : (2 * i - 3) * rng_between(&state->rng, 90, 220);
        struct vec through = vec_add(aim, vec_scale(dodger_across(vec_unit(heading)), aside));
        through.x = clamp(through.x, 0, DODGER_WIDTH);
        through.y = clamp(through.y, 0, DODGER_HEIGHT);
        struct course own = course_through(through, heading);
        dodger_add_dot(state, (struct dot){DOT_METEOR, own.origin, .radius = 12,
                                           .own = vec_scale(own.ahead, 13),
                                           .wait = WARNING_TICKS + 9 * i});
    }
}

// A ring that closes on `aim`. Its mouth faces the middle, so a wall never blocks the way out.
static void launch_snare(struct dodger_state *state, struct vec aim) {
    struct vec inwards = vec_sub(dodger_middle, aim);
    struct vec spoke = vec_length(inwards) > 1 ? vec_unit(inwards) : vec_unit(state->wind);
    spoke = dodger_turned(spoke, rng_between(&state->rng, -0.4, 0.4));
    for (int i = 1; i < 28; i++) {
        spoke = dodger_turned(spoke, TAU / 28);
        if (i > 2 && i < 26) {
            struct dot dot = formed(vec_add(aim, vec_scale(spoke, 190)), 0);
            dot.own = vec_scale(spoke, -0.9 * state->difficulty);
            dot.wait = WARNING_TICKS;
            dodger_add_dot(state, dot);
        }
    }
}

void dodger_launch(struct dodger_state *state, enum formation formation, struct vec aim) {
    struct course course = course_through(aim, state->wind);
    int first = state->dot_count;
    switch (formation) {
    case FORMATION_ARROWHEAD:
        launch_arrowhead(state, course);
        break;
    case FORMATION_GATE:
        launch_gate(state, aim);
        break;
    case FORMATION_HALO:
        launch_halo(state, course);
        break;
    case FORMATION_SERPENT:
        launch_serpent(state, course);
        break;
    case FORMATION_PINWHEEL:
        launch_pinwheel(state, course);
        break;
    case FORMATION_HUNTERS:
        launch_hunters(state, course);
        break;
    case FORMATION_METEORS:
        launch_meteors(state, aim);
        return;
    case FORMATION_SNARE:
        launch_snare(state, aim);
        return;
    case FORMATION_NONE:
        return;
    }
    back_out(state, first, course.ahead);
}
