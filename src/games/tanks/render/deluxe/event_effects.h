// Turns the events of a battle into sounds, particles and notices.
#pragma once

#include "engine/renderer.h"

void battle_on_events(const struct scene *scene, const struct events *events);
