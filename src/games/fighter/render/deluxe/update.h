// Brings the deluxe view up to date, once a tick.
#pragma once

#include "engine/renderer.h"

void fighter_deluxe_update(const struct scene *scene, const struct events *events);
