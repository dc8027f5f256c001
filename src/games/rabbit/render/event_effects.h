// Turns the rules' events into animations, particles and popups.
#pragma once

#include "engine/renderer.h"

void rabbit_on_event(const struct scene *scene, const struct event *event);
