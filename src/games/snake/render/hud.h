// Draws the panels beside the field, and the text over it.
#pragma once

#include "engine/renderer.h"
#include "games/snake/render/layout.h"

void snake_draw_hud(const struct scene *scene, const struct canvas *canvas,
                    const struct snake_layout *layout);
