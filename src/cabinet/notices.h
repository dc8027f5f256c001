// Tells the owner, on the menu, what is wrong: mistakes in their files, and missing hardware.
#pragma once

#include "cabinet/page.h"

void notices_draw(const struct cabinet *cabinet, const struct canvas *canvas);
