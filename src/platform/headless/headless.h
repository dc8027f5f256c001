// This is the display back end that copies frames into memory that nobody sees, for tests and
// benchmarks.
#pragma once

#include "platform/display.h"

// Returns a display of this size, which is never busy and has no vertical blank.
struct display *headless_create(int width, int height);
