// Chooses the one thing that the tab beside a match says, and draws it.
#pragma once

#include "cabinet/playthrough.h"
#include "cabinet/widgets/tab.h"

// The price or a coin comes first, then the page's own news, a medal, and the time left. The news
// may have a NULL text.
void play_tab_draw(const struct playthrough *playthrough, const struct canvas *canvas,
                   struct tab news);
