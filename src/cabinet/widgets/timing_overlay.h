// Draws the machine's timing in a corner of the screen, so that an owner can check real hardware.
#pragma once

#include "cabinet/machine/health.h"
#include "gfx/canvas.h"

void timing_overlay_draw(const struct health *health, const struct canvas *canvas);
