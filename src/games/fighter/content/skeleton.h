// Finds the joints of a pose by inverse kinematics. Attack boxes come from these joints, so the
// results are exactly the same on every processor.
#pragma once

#include "base/geometry.h"

enum {
    ANKLE_HEIGHT = 14
};

// The lead arm and the front leg are the ones nearer the opponent, and further from the viewer.
enum limb {
    LIMB_LEAD,
    LIMB_REAR,
    LIMB_FRONT,
    LIMB_BACK,
    LIMB_COUNT,
};

enum face {
    FACE_CALM,
    FACE_SHOUT,
    FACE_HURT,
    FACE_OUT,
    FACE_GLAD,
};

// A target is where a pose puts the hips, a wrist or an ankle, and how it turns them.
struct target {
    double x, y, angle;
};

// A prop is held by a limb, or is at one of these places.
enum {
    PLACE_HEAD = LIMB_COUNT,
    PLACE_CHEST,
    PLACE_FLOOR,
};

enum prop_slot {
    PROP_FIRST,
    PROP_SECOND,
    PROP_AURA,   // It is behind the whole figure.
    PROP_EFFECT, // It is in front of the whole figure.
    PROP_COUNT,
};

// A prop is a part that only some poses show, such as a wok or a flame.
struct prop {
    const char *part; // An interned string, or NULL.
    float angle, size;
    short place;
    bool follows; // It has no angle of its own, and points the way that its limb does.
};

// In a pose, y runs upward and angles are in degrees clockwise.
struct pose {
    struct target hips; // Its angle turns the whole body.
    struct target
        limbs[LIMB_COUNT]; // A wrist is placed from its shoulder, an ankle from the origin.
    double lean, curl, twist, head, wind, flutter;
    int face;
    unsigned open;    // This has a bit for each limb whose hand is open.
    unsigned flipped; // This has a bit for each limb whose joint bends the other way.
    int over;         // The lead arm is drawn over the body.
    unsigned strike;  // This has a bit for the limb that strikes, if a clip uses it as a blow.
    int arc; // The blow was swung through this many degrees. If it is 0, that is worked out.
    struct prop props[PROP_COUNT];
};

struct bones {
    double spine, arm, leg, shoulders, hips, hand, foot, head;
};

// A chain is two bones with a joint between them.
struct chain {
    struct vec root, joint, end;
};

// A skeleton is a pose worked out for one set of bones. Its y runs downward from the floor.
struct skeleton {
    struct chain spine; // It runs from the neck to the hips.
    struct chain limbs[LIMB_COUNT];
    struct vec tips[LIMB_COUNT]; // The knuckles and the toes.
    struct vec head;
};

struct skeleton fighter_solve_skeleton(const struct bones *bones, const struct pose *pose);

// Returns the vector turned clockwise.
struct vec fighter_rotate(struct vec v, double degrees);

// Returns the pose that is `share` of the way from one pose to another.
struct pose fighter_blend_poses(const struct pose *from, const struct pose *to, double share);
