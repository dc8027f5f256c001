// One whole cabinet on a fake clock, and someone standing at it.
#pragma once

#include "cabinet/cabinet.h"

// Switches off any cabinet before it, and switches on a new one with this marquee.ini.
void booth_start(const char *ini);
// The same, but with what the one before had stored. Its devices must be plugged in again.
void booth_restart(const char *ini);

// What its host says and has been asked.
extern struct booth_host {
    int64_t now;
    bool powered_off;
    const char *stick; // its folder, or NULL
} booth_host;

const char *booth_folder(void);
struct store *booth_store(void);
const struct settings *booth_settings(void);

// The device of a file in tests/recordings/, without its events.
void booth_plug(int id, const char *recording, const char *port);
void booth_send(enum device_event_kind kind, int id, int code, int value);

void booth_step(const struct panel *panel);
void booth_hold(int ticks, unsigned first, unsigned second);

// One tick down and one up.
void booth_press(int player, unsigned held);
void booth_touch(double x, double y);

// From the menu to the title page of this game.
void booth_choose(const char *id);

// Down a list to this row, and chooses it.
void booth_pick(const char *row);
void booth_press_service(void);

// Fails if the page has not come after an hour.
void booth_wait_for(const char *page);

// A field of the state line, by a path such as "match.players.0.score". Text lasts until the next
// call.
const char *booth_text(const char *path);
int booth_number(const char *path);
bool booth_is(const char *path);

// Whether any notice has this text in it.
bool booth_notices(const char *part);

// Lets ticks pass, and returns the loudest sample in them.
int booth_listen(int ticks);

void booth_draw_on(const struct canvas *canvas);

// Draws the cabinet at this size, and returns a hash of the picture.
unsigned booth_draw(int width, int height);

#define assert_page(name) assert_string_equal(booth_text("page"), name)
