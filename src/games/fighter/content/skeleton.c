#include "games/fighter/content/skeleton.h"

// Poses are written for bones of these lengths.
static const double standard_arm = 100;

static const double standard_leg = 138;

// A limb that falls short of its target stretches up to this much, as cartoon limbs do.
static const double most_stretch = 1.12;

// This sums a series, because the last digit of libm's sine depends on the processor.
static double sine(double degrees) {
    double x = (degrees - 360 * floor(degrees / 360 + 0.5)) * TAU / 360;
    double sum = 0;
    double term = x;
    for (int n = 2; n < 20; n += 2) {
        sum += term;
        term *= -x * x / (n * (n + 1));
    }
    return sum;
}

struct vec fighter_rotate(struct vec v, double degrees) {
    double s = sine(degrees);
    double c = sine(degrees + 90);
    return (struct vec){v.x * c - v.y * s, v.x * s + v.y * c};
}

static struct vec offset(struct vec from, double x, double y, double degrees) {
    return vec_add(from, fighter_rotate((struct vec){x, y}, degrees));
}

// Bends a limb so that it ends at `goal`. `side` is 1 if its joint points forward, as a knee does.
static struct chain reach_for(struct vec root, struct vec goal, double length, double side) {
    struct vec way = vec_unit(vec_sub(goal, root));
    double span = fmin(vec_length(vec_sub(goal, root)), length * most_stretch);
    double bulge = side * sqrt(fmax(length * length - span * span, 0)) / 2;
    struct vec middle = vec_add(root, vec_scale(way, span / 2));
    return (struct chain){root,
                          {middle.x + way.y * bulge, middle.y - way.x * bulge},
                          vec_add(root, vec_scale(way, span))};
}

static void solve_arm(struct skeleton *skeleton, const struct bones *bones, const struct pose *pose,
                      int limb) {
    const struct target *target = &pose->limbs[limb];
    double across = limb == LIMB_LEAD ? 0.85 - 1.1 * pose->twist : 1.5 * pose->twist - 1.05;
    struct vec root = offset(skeleton->spine.root, across * bones->shoulders, bones->spine * 0.17,
                             pose->lean + pose->curl);
    struct vec goal =
        vec_add(root, vec_scale((struct vec){target->x, -target->y}, bones->arm / standard_arm));
    struct chain arm = reach_for(root, goal, bones->arm, pose->flipped >> limb & 1 ? 1 : -1);
    struct vec way = fighter_rotate(vec_unit(vec_sub(arm.end, arm.joint)), target->angle);
    skeleton->limbs[limb] = arm;
    skeleton->tips[limb] =
        vec_add(arm.end, vec_scale(way, bones->hand * (pose->open >> limb & 1 ? 1.4 : 1)));
}

static void solve_leg(struct skeleton *skeleton, const struct bones *bones, const struct pose *pose,
                      int limb) {
    const struct target *target = &pose->limbs[limb];
    double size = bones->leg / standard_leg;
    double side = pose->flipped >> limb & 1 ? -1 : 1;
    double across = (limb == LIMB_FRONT ? 1 : -1) * (1 - pose->twist) * bones->hips;
    // A tilted foot stands on its toe or its heel, and never sinks into the floor.
    double sole =
        fmax(fighter_rotate((struct vec){side * bones->foot, ANKLE_HEIGHT}, target->angle).y,
             fighter_rotate((struct vec){-side * 12, ANKLE_HEIGHT}, target->angle).y);
    double height = target->y * size + ANKLE_HEIGHT;
    height = pose->hips.angle == 0 ? fmax(height, sole) : height;
    struct chain leg = reach_for(offset(skeleton->spine.end, across, 0, pose->lean / 2),
                                 (struct vec){target->x * size, -height}, bones->leg, side);
    // A knee that would go through the floor comes towards the viewer instead.
    leg.joint.y = pose->hips.angle == 0 ? fmin(leg.joint.y, -1.3 * ANKLE_HEIGHT) : leg.joint.y;
    struct vec toe = offset(leg.end, side * bones->foot, ANKLE_HEIGHT * 0.6, target->angle);
    struct vec heel = offset(leg.end, 0, ANKLE_HEIGHT, target->angle);
    skeleton->limbs[limb] = leg;
    skeleton->tips[limb] = toe.x > heel.x ? toe : heel;
}

static void spin_point(struct vec *point, struct vec hub, double degrees) {
    *point = vec_add(hub, fighter_rotate(vec_sub(*point, hub), degrees));
}

static void spin_chain(struct chain *chain, struct vec hub, double degrees) {
    spin_point(&chain->root, hub, degrees);
    spin_point(&chain->joint, hub, degrees);
    spin_point(&chain->end, hub, degrees);
}

struct skeleton fighter_solve_skeleton(const struct bones *bones, const struct pose *pose) {
    double size = bones->leg / standard_leg;
    double chest = pose->lean + pose->curl;
    struct vec hips = {pose->hips.x * size, -pose->hips.y * size - ANKLE_HEIGHT};
    struct vec waist = offset(hips, 0, -bones->spine / 2, pose->lean);
    struct vec neck = offset(waist, 0, -bones->spine / 2, chest);
    struct skeleton skeleton = {
        .spine = {neck, waist, hips},
        .head = offset(offset(neck, 3, -5, chest), 5, -24 * bones->head, pose->head),
    };
    for (int limb = 0; limb < LIMB_COUNT; limb++) {
        (limb < LIMB_FRONT ? solve_arm : solve_leg)(&skeleton, bones, pose, limb);
    }
    spin_chain(&skeleton.spine, waist, pose->hips.angle);
    spin_point(&skeleton.head, waist, pose->hips.angle);
    for (int limb = 0; limb < LIMB_COUNT; limb++) {
        spin_chain(&skeleton.limbs[limb], waist, pose->hips.angle);
        spin_point(&skeleton.tips[limb], waist, pose->hips.angle);
    }
    return skeleton;
}

static struct target blend_target(struct target from, struct target to, double share) {
    return (struct target){lerp(from.x, to.x, share), lerp(from.y, to.y, share),
                           lerp(from.angle, to.angle, share)};
}

struct pose fighter_blend_poses(const struct pose *from, const struct pose *to, double share) {
    struct pose blend = share <= 0.5 ? *from : *to;
    blend.hips = blend_target(from->hips, to->hips, share);
    for (int limb = 0; limb < LIMB_COUNT; limb++) {
        blend.limbs[limb] = blend_target(from->limbs[limb], to->limbs[limb], share);
    }
    blend.lean = lerp(from->lean, to->lean, share);
    blend.curl = lerp(from->curl, to->curl, share);
    blend.twist = lerp(from->twist, to->twist, share);
    blend.head = lerp(from->head, to->head, share);
    blend.wind = lerp(from->wind, to->wind, share);
    blend.flutter = lerp(from->flutter, to->flutter, share);
    for (int slot = 0; slot < PROP_COUNT; slot++) {
        const struct prop *first = &from->props[slot];
        const struct prop *last = &to->props[slot];
        if (first->part == last->part && !first->follows && !last->follows) {
            blend.props[slot].angle = (float)lerp(first->angle, last->angle, share);
            blend.props[slot].size = (float)lerp(first->size, last->size, share);
        }
    }
    return blend;
}
