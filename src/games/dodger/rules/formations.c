#include "games/dodger/rules/formations.h"

#include "games/dodger/rules/storm.h"
#include "games/dodger/rules/vectors.h"

static const double formed_radius = 6;

// A course gives a formation its own axes. The origin is where its tip enters, and `ahead` is the
// unit vector along which it flies.
struct course {
    struct vec origin, ahead;
};

static struct course course_through(struct vec aim, struct vec heading) {
    struct vec ahead = vec_unit(heading);
    return (struct course){vec_sub(aim, vec_scale(ahead, dodger_distance_from_entry(aim, ahead))),
                           ahead};
}

// Returns the point that is `back` behind the course's origin and `aside` to its right.
static struct vec on_course(struct course course, double back, double aside) {
    return vec_add(vec_sub(course.origin, vec_scale(course.ahead, back)),
                   vec_scale(dodger_perpendicular(course.ahead), aside));
}

static struct dot formation_dot(struct vec at, double wind_factor) {
    return (struct dot){DOT_FORMED, at, .radius = formed_radius, .wind_factor = wind_factor};
}

// Moves the dots from `first` on back until all are outside. Without this, a wide shape on a
// slanting course would start with one wing in the field.
static void move_outside(struct dodger_state *state, int first, struct vec ahead) {
    double back = 0;
    for (int i = first; i < state->dot_count; i++) {
        back = fmax(back, dodger_distance_from_entry(state->dots[i].at, ahead));
    }
    for (int i = first; i < state->dot_count; i++) {
        state->dots[i].at = vec_sub(state->dots[i].at, vec_scale(ahead, back));
    }
}

static void launch_arrowhead(struct dodger_state *state, struct course course) {
    for (int i = -5; i <= 5; i++) {
        dodger_add_dot(state, formation_dot(on_course(course, 20 * fabs((double)i), 15 * i), 1.7));
    }
}

// A gate is a wall across the whole field, with its gap near enough to `aim` to be reached.
static void launch_gate(struct dodger_state *state, struct vec aim) {
    struct course course = course_through(dodger_middle, state->wind);
    double aimed =
        dodger_dot_product(vec_sub(aim, dodger_middle), dodger_perpendicular(course.ahead));
    double gap = clamp(aimed + rng_between(&state->rng, -150, 150), -200, 200);
    for (int i = -13; i <= 13; i++) {
        if (fabs(22 * i - gap) > 55) {
            dodger_add_dot(state, formation_dot(on_course(course, 0, 22 * i), 1.1));
        }
    }
}

// Returns a dot at the end of `arm`, which swings round `hub` while the hub drifts with the wind.
static struct dot orbiter(struct vec hub, struct vec arm, double spin, double wind_factor) {
    struct dot dot = formation_dot(vec_add(hub, arm), wind_factor);
    dot.own_speed = vec_scale(dodger_perpendicular(arm), spin);
    dot.spin = spin;
    return dot;
}

static void launch_halo(struct dodger_state *state, struct course course) {
    struct vec arm = {rng_between(&state->rng, 50, 75), 0};
    double spin = rng_chance(&state->rng, 0.5) ? 0.014 : -0.014;
    for (int i = 0; i < 16; i++) {
        dodger_add_dot(state, orbiter(course.origin, arm, spin, 1.15));
        arm = dodger_rotated(arm, TAU / 16);
    }
}

static void launch_serpent(struct dodger_state *state, struct course course) {
    struct vec arm = vec_scale(course.ahead, 26);
    for (int i = 0; i < 16; i++) {
        struct dot dot = orbiter(on_course(course, 20 * i, 0), arm, -0.055, 1.5);
        dot.radius = i == 0 ? 11 : 8 - i / 4.0;
        dodger_add_dot(state, dot);
        arm = dodger_rotated(arm, 0.4);
    }
}

static void launch_pinwheel(struct dodger_state *state, struct course course) {
    double spin = rng_chance(&state->rng, 0.5) ? 0.013 : -0.013;
    struct vec spoke = course.ahead;
    dodger_add_dot(state, formation_dot(course.origin, 1));
    for (int arm = 0; arm < 4; arm++) {
        for (int i = 1; i <= 5; i++) {
            struct vec swept_back = dodger_rotated(spoke, -6 * spin * i);
            dodger_add_dot(state, orbiter(course.origin, vec_scale(swept_back, 21 * i), spin, 1));
        }
        spoke = dodger_perpendicular(spoke);
    }
}

static void launch_hunters(struct dodger_state *state, const struct dodger_tuning *tuning,
                           struct course course) {
    for (int side = -1; side <= 1; side += 2) {
        dodger_add_dot(
            state, (struct dot){DOT_HUNTER, on_course(course, 0, 170 * side), .radius = 11,
                                .own_speed = vec_scale(course.ahead, 1.9 + 0.5 * state->difficulty),
                                .hunt_left = tuning->hunt_ticks});
    }
}

static void launch_meteors(struct dodger_state *state, const struct dodger_tuning *tuning,
                           struct vec aim) {
    struct vec heading = dodger_rotated(state->wind, rng_between(&state->rng, -0.5, 0.5));
    for (int i = 0; i < 3; i++) {
        double aside = i == 0 ? 0 : (2 * i - 3) * rng_between(&state->rng, 90, 220);
        struct vec through =
            vec_add(aim, vec_scale(dodger_perpendicular(vec_unit(heading)), aside));
        through.x = clamp(through.x, 0, DODGER_WIDTH);
        through.y = clamp(through.y, 0, DODGER_HEIGHT);
        struct course course = course_through(through, heading);
        dodger_add_dot(state, (struct dot){DOT_METEOR, course.origin, .radius = 12,
                                           .own_speed = vec_scale(course.ahead, 13),
                                           .warning_left = tuning->warning_ticks + 9 * i});
    }
}

// A snare is a ring that closes on `aim`. Its gap faces the middle, so no wall blocks the way out.
static void launch_snare(struct dodger_state *state, const struct dodger_tuning *tuning,
                         struct vec aim) {
    struct vec inwards = vec_sub(dodger_middle, aim);
    struct vec spoke = vec_length(inwards) > 1 ? vec_unit(inwards) : vec_unit(state->wind);
    spoke = dodger_rotated(spoke, rng_between(&state->rng, -0.4, 0.4));
    for (int i = 1; i < 28; i++) {
        spoke = dodger_rotated(spoke, TAU / 28);
        if (i > 2 && i < 26) {
            struct dot dot = formation_dot(vec_add(aim, vec_scale(spoke, 190)), 0);
            dot.own_speed = vec_scale(spoke, -0.9 * state->difficulty);
            dot.warning_left = tuning->warning_ticks;
            dodger_add_dot(state, dot);
        }
    }
}

void dodger_launch(struct dodger_state *state, const struct dodger_tuning *tuning,
                   enum formation formation, struct vec aim) {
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
        launch_hunters(state, tuning, course);
        break;
    case FORMATION_METEORS:
        launch_meteors(state, tuning, aim);
        return;
    case FORMATION_SNARE:
        launch_snare(state, tuning, aim);
        return;
    case FORMATION_NONE:
        return;
    }
    move_outside(state, first, course.ahead);
}
