// The machine's timing in a corner of the screen, so that an owner can check real hardware.
#pragma once

#include "cabinet/cabinet.h"

void readout_draw(const struct health *health, const struct canvas *canvas);
