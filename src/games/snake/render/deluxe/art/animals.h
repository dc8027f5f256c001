// Paints the mongoose and the owl.
#pragma once

#include "gfx/sprite/sprite.h"

enum mongoose_pose {
    MONGOOSE_POSE_SLY,
    MONGOOSE_POSE_LEAPING,
    MONGOOSE_POSE_DAZED,
    MONGOOSE_POSE_HURT,
    MONGOOSE_POSE_HAPPY,
    MONGOOSE_POSES,
};

// The mongoose faces the player. He is about 105 high, with the origin under his middle.
struct sprite snake_mongoose(enum mongoose_pose pose, bool golden);

// These two are seen from above, heading this way.
struct sprite snake_running_mongoose(int heading, bool golden);
struct sprite snake_owl(int heading);
