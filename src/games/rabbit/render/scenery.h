// Draws what is behind and beside the play: the valley, the gate, fireworks, petals and spectators.
#pragma once

#include "engine/renderer.h"
#include "games/rabbit/render/layout.h"

// Covers the whole canvas.
void rabbit_draw_scenery(const struct scene *scene, const struct canvas *canvas,
                         const struct rabbit_layout *layout);
