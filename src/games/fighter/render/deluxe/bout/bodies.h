// Draws the fighters, with their shadows and after-images. `field` is in the arena's coordinates.
#pragma once

#include "engine/renderer.h"

void fighter_draw_shadows(const struct scene *scene, const struct canvas *field);
void fighter_draw_bodies(const struct scene *scene, const struct canvas *field);

// Prefetches a few pictures. As the scene ages, it goes through all that the round may need.
void fighter_prefetch_bodies(const struct scene *scene, const struct canvas *field);
