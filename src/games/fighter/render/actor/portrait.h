// Draws the portraits in the HUD, on the ladder and on the select page.
#pragma once

#include "games/fighter/render/actor/actor.h"

// Fills `box` with the actor's head and shoulders on its colour. A pack has only one face.
void fighter_draw_portrait(const struct canvas *canvas, const struct actor *actor, enum face face,
                           struct rect box);
