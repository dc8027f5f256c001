// Drives one whole cabinet on a fake clock, as a person standing at it would.
#pragma once

#include "cabinet/cabinet.h"
#include "games/list.h"

// This is the part of a marquee.ini that keeps every game to the first release's rules.
#define ARCADE_RULES                                                                               \
    "[fighter]\nrules = arcade\n[tanks]\nrules = arcade\n[rabbit]\nrules = arcade\n"               \
    "[snake]\nrules = arcade\n[dodger]\nrules = arcade\n"

// Stops any earlier cabinet, and starts one with this marquee.ini and an empty store.
void driver_start(const char *ini);
// Does the same with other games than the program's. The list ends with NULL.
void driver_start_with(const struct game *const *list, const char *ini);

// Stops the cabinet and starts it again on the same store. Its devices must be plugged in again.
void driver_restart(const char *ini);
// Does the same, but the store keeps only what it had before the cabinet was stopped.
void driver_cut_power(const char *ini);

// This is the fake machine under the cabinet, which tests may read and change.
extern struct driver_host {
    int64_t now;
    bool powered_off;
    const char *usb_drive;       // This is the drive's folder, or NULL if none is plugged in.
    struct link_transport *link; // The cabinet takes this when it is next restarted.
    struct survey (*survey)(const struct settings *settings); // It takes this then too.
    const struct updater *updater;                            // And this.
    double canvas_width;                                      // This is 1280 if it is left at 0.
} driver_host;

// Tells the cabinet how its machine is doing.
void driver_set_health(struct health health);

// Returns the store's folder.
const char *driver_folder(void);
struct cabinet *driver_cabinet(void);
struct store *driver_store(void);
struct mixer *driver_mixer(void);
const struct collection *driver_collection(void);
const struct settings *driver_settings(void);

// Plugs in the device of a file in tests/recordings/, without playing its events.
void driver_plug(int id, const char *recording, const char *port);
// Sends one raw event from a device.
void driver_send(enum device_event_kind kind, int id, int code, int value);

// Plays one tick, with these controls added to those of the devices.
void driver_step(const struct panel *panel);
// Plays some ticks, in which the two players hold these HELD_ bits.
void driver_hold(int ticks, unsigned first, unsigned second);

// These press for one tick and let go for another. A touch is given in shares of the screen.
void driver_press(int player, unsigned held);
void driver_press_service(void);
void driver_touch(double x, double y);

void driver_drop_coins(int count);
// Holds these on one panel for some ticks, and lets go for one more.
void driver_hold_on(int ticks, int panel, unsigned held);

// Starts a cabinet with these games, drops the coins, and plays on this panel from the title page.
void driver_start_playing(const struct game *const *list, const char *ini, int coins, int panel);

// Goes from the menu to the title page of this game.
void driver_choose(const char *id);

// Goes down a list to this row, and chooses it.
void driver_pick(const char *row);

// Waits without touching anything, and fails if the page has not opened after an hour.
void driver_wait_for(const char *page);

// Lets ticks pass until the update page's thread has finished with the drive.
void driver_wait_for_drive(void);

// These return a field of the state line, by a path such as "match.players.0.score". A text lasts
// until the next call.
const char *driver_text(const char *path);
int driver_number(const char *path);
bool driver_is(const char *path);
int driver_count(const char *path); // The number of items in a list or an object.

bool driver_is_on(const char *page);

// Returns true if any notice contains this text.
bool driver_has_notice(const char *part);

// Returns true if any text on the screen contains this one. If none does while the opening logo is
// up, it waits for the page beneath.
bool driver_shows(const char *part);

// Lets ticks pass, and returns the loudest sample in them.
int driver_loudest_sample(int ticks);

void driver_draw_on(const struct canvas *canvas);

// Draws the cabinet at this size, and returns a hash of the picture.
unsigned driver_draw(int width, int height);

#define assert_page(name) assert_string_equal(driver_text("page"), name)
