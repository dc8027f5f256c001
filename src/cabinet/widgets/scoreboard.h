// The picture of one top ten.
#pragma once

#include "cabinet/page.h"

// Of the chosen game. `selected` is a rank from 0, or -1.
void scoreboard_draw(const struct cabinet *cabinet, const struct canvas *canvas,
                     struct score_table table, int selected, int age);

struct rect scoreboard_row(double canvas_width, int rank);
