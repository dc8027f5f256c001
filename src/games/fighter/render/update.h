// Turns the events of the rules into sparks, particles and sounds, and animates the view.
#pragma once

#include "engine/renderer.h"

// Runs once after each tick, and also picks the tune.
void fighter_update(const struct scene *scene, const struct events *events);
