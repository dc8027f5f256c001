// Turns the rules' events into particles, popups and sounds.
#pragma once

#include "engine/renderer.h"

void dodger_on_event(const struct scene *scene, const struct event *event);
