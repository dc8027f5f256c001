// Draws the deluxe select page, where each fighter shows off a plan and three specials.
#pragma once

#include "engine/lobby.h"

// Covers the canvas with the select page, or with the versus page once two players are ready.
void fighter_deluxe_draw_select_page(const struct lobby *lobby, const struct canvas *canvas);
