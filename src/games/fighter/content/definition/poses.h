// Turns a definition's poses into animations, and its striking limbs into attack boxes.
#pragma once

#include "games/fighter/content/definition/reader.h"

// Builds the animations once every file has been read. It also sets the figure's scale, the
// crouching height and the boxes, which all follow from the poses.
void fighter_build_animations(struct definition *definition);

// Reads POSE, or FROM>TO for halfway between two poses, or FROM>TO>PERCENT.
struct pose fighter_read_picture(struct definition *definition, const char *word);
