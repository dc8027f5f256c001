// Pictures of the controls with what each does, and the footer that carries them on every page.
#pragma once

#include "cabinet/page.h"

// Any direction stands for the stick. The action is in English, and is translated when it is drawn.
// A list ends with a hint that has no action.
struct hint {
    const char *action;
    enum control control;
};

// Keys where the cabinet is played on a desktop keyboard, and otherwise a stick and buttons.
double hints_width(const struct cabinet *cabinet, int player, struct hint hint);
void hints_draw(const struct cabinet *cabinet, const struct canvas *canvas, int player,
                struct hint hint, struct vec left);

// With the credits, on the pages where they can be spent.
void hints_draw_footer(const struct cabinet *cabinet, const struct canvas *canvas,
                       const struct hint *hints, bool with_credits);

// A few words at the foot of the screen, over a game.
void hints_draw_tag(const struct canvas *canvas, const char *text, uint32_t colour);

// The footer of a page with a list.
extern const struct hint hints_for_lists[];
