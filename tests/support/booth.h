// Drives one whole cabinet on a fake clock, as a person standing at it would.
#pragma once

#include "cabinet/cabinet.h"
#include "games/list.h"

// Stops any earlier cabinet, and starts one with this marquee.ini and an empty store.
void booth_start(const char *ini);
// Does the same with other games than the program's. The list ends with NULL.
void booth_start_with(const struct game *const *list, const char *ini);

// Stops the cabinet and starts it again on the same store. Its devices must be plugged in again.
void booth_restart(const char *ini);
// Does the same, but the store keeps only what it had before the cabinet was stopped.
void booth_cut_power(const char *ini);

// The fake machine under the cabinet, which tests may read and change.
extern struct booth_host {
    int64_t now;
    bool powered_off;
    const char *usb_drive; // This is the drive's folder, or NULL if none is plugged in.
} booth_host;

// Returns the store's folder.
const char *booth_folder(void);
struct store *booth_store(void);
const struct settings *booth_settings(void);

// Plugs in the device of a file in tests/recordings/, without playing its events.
void booth_plug(int id, const char *recording, const char *port);
// Sends one raw event from a device.
void booth_send(enum device_event_kind kind, int id, int code, int value);

// Plays one tick, with these controls added to those of the devices.
void booth_step(const struct panel *panel);
// Plays some ticks, in which the two players hold these HELD_ bits.
void booth_hold(int ticks, unsigned first, unsigned second);

// These press for one tick and let go for another. A touch is given in shares of the screen.
void booth_press(int player, unsigned held);
void booth_press_service(void);
void booth_touch(double x, double y);

// Goes from the menu to the title page of this game.
void booth_choose(const char *id);

// Goes down a list to this row, and chooses it.
void booth_pick(const char *row);

// Waits without touching anything, and fails if the page has not opened after an hour.
void booth_wait_for(const char *page);

// These return a field of the state line, by a path such as "match.players.0.score". A text lasts
// until the next call.
const char *booth_text(const char *path);
int booth_number(const char *path);
bool booth_is(const char *path);
int booth_count(const char *path); // The length of a list.

// Returns true if any notice contains this text.
bool booth_notices(const char *part);

// Returns true if any text on the screen contains this one.
bool booth_shows(const char *part);

// Lets ticks pass, and returns the loudest sample in them.
int booth_listen(int ticks);

void booth_draw_on(const struct canvas *canvas);

// Draws the cabinet at this size, and returns a hash of the picture.
unsigned booth_draw(int width, int height);

#define assert_page(name) assert_string_equal(booth_text("page"), name)
