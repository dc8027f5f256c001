// Turns the events of the rules into explosions, sparks, pop-ups and headlines.
#pragma once

#include "engine/renderer.h"

void tanks_on_event(const struct scene *scene, const struct event *event);
