// Draws how a move is made, as arrows and buttons.
#pragma once

#include "games/fighter/rules/deluxe/moves.h"
#include "gfx/canvas.h"

enum {
    NOTATION_ICON = 28,
    NOTATION_STEP_LIMIT = 6,
    SPECIAL_COUNT = 4, // A fighter has three specials and a super.
};

// A notation is what a player who faces right does. All of it is HELD_ bits.
struct notation {
    unsigned steps[NOTATION_STEP_LIMIT + 1]; // The joystick's directions, which 0 ends.
    unsigned buttons;
    bool either; // Any one of the buttons will do.
};

// These return a move's motion, and its form for the Special button, which is {0} if it has none.
struct notation fighter_motion_of(const struct deluxe_move *move);
struct notation fighter_shortcut_of(const struct move_list *list, const struct deluxe_move *move);

// Lists the moves that have a form for the Special button, with the super last. Returns the count.
int fighter_list_specials(const struct move_list *list,
                          const struct deluxe_move *specials[SPECIAL_COUNT]);

// Returns the notation for a player who faces left.
struct notation fighter_mirror_notation(struct notation notation);

// A `compact` notation draws a motion as the path of the joystick, and not as a row of arrows.
double fighter_notation_width(const struct notation *notation, bool compact);

// Draws rightward from `at`, which is level with the middle of the icons.
void fighter_draw_notation(const struct canvas *canvas, const struct notation *notation,
                           bool compact, struct vec at);

// Draws a row of a move list: a title that is already translated, and then one or two notations.
void fighter_draw_move_row(const struct canvas *canvas, struct rect row, const char *title,
                           uint32_t colour, const struct notation forms[2]);
