// Draws the ticket that advertises the daily challenge, with today's date and the score to beat.
#pragma once

#include "gfx/canvas.h"
#include "store/score.h"

struct ticket {
    const char *day;          // This is YYYY-MM-DD.
    const struct score *best; // This is NULL until someone has played today.
    bool is_selected;
    int age;
};

void ticket_draw(const struct ticket *ticket, const struct canvas *canvas, struct rect box);
