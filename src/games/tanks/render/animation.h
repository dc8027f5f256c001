// Moves the view on from tick to tick: the tanks' turning, treads and smoke, and flying debris.
#pragma once

#include "engine/renderer.h"
#include "games/tanks/render/view.h"

// Throws copies of `model` in all directions. Each waits up to `delay` ticks before it appears.
void tanks_throw_debris(const struct scene *scene, struct debris model, int count, double speed,
                        int delay);

void tanks_animate(const struct scene *scene);
