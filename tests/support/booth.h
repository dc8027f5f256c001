// One whole cabinet on a fake clock, and someone standing at it.
#pragma once

#include "cabinet/cabinet.h"

// Switches off any cabinet before it, and switches on one with this marquee.ini.
void booth_start(const char *ini);
void booth_stop(void);

void booth_step(const struct panel *panel);
void booth_hold(int ticks, unsigned first, unsigned second);

// One tick down and one up.
void booth_press(int player, unsigned held);
void booth_touch(double x, double y);

// From the menu to the title page of this game.
void booth_choose(const char *id);

// Fails if the page has not come after an hour.
void booth_wait_for(const char *page);

// A field of the state line, by a path such as "match.players.0.score". Text lasts until the next
// call.
const char *booth_text(const char *path);
int booth_number(const char *path);

// Draws the cabinet at this size, and returns a hash of the picture.
unsigned booth_draw(int width, int height);

#define assert_page(name) assert_string_equal(booth_text("page"), name)
