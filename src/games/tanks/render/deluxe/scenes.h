// Shows what comes between the fighting: a stage's title, a boss's entrance, the tally and the
// verdict.
#pragma once

#include "engine/renderer.h"

// Plays the calls and sounds of the present scene, and picks the tune.
void battle_play_scene(const struct scene *scene);

// Draws the scene, and the labels that go over the field.
void battle_draw_scene(const struct scene *scene, const struct canvas *canvas, struct rect field);
