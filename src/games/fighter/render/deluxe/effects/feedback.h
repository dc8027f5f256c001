// Answers the events of a bout with sparks, shake, callouts, sounds and cries.
#pragma once

#include "engine/renderer.h"

void fighter_give_feedback(const struct scene *scene, const struct event *event);
