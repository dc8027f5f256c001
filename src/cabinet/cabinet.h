// This is the whole cabinet without its devices: the menu, the games, and the pages around them.
#pragma once

#include "cabinet/demo.h"
#include "cabinet/machine/health.h"
#include "cabinet/machine/host.h"
#include "engine/collection.h"
#include "input/device.h"
#include "link/transport.h"
#include "store/store.h"

// Everything that the setup points to must outlive the cabinet. The cabinet changes the
// collection's settings to those that the store keeps, and later as the service menu says.
struct cabinet_setup {
    struct collection *collection;
    struct store *store;
    struct host host;
    struct mixer *mixer; // NULL gives silence.
    bool in_window;
    bool follows_boot_logo; // The first page then shows at once, without the opening logo.
    uint64_t seed;
    const struct game *demo; // If this is set, the computer plays that game over and over.
    bool demo_is_for_two;    // The demo has two players, whatever its game's default is.
    enum demo_start demo_start;
    const char *data_folder;     // The venue's top tens are read from here. It may be NULL.
    const char *cache_folder;    // Sprites are kept here between runs. It may be NULL.
    struct link_transport *link; // With NULL, the cabinet never meets another.
};

struct cabinet;

struct cabinet *cabinet_create(struct cabinet_setup setup);
void cabinet_destroy(struct cabinet *cabinet);

// Takes one event from an input device. This is a device_listener, with the cabinet as its data.
void cabinet_handle_event(void *cabinet, const struct device_event *event);

// Returns the controls that those events give for the next tick. The time is on the events' clock.
struct panel cabinet_read_panel(struct cabinet *cabinet, int64_t microseconds);

// Plays one tick. Touches are placed on a canvas of this width.
void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width);

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas);

void cabinet_set_health(struct cabinet *cabinet, struct health health);

// Gives the cabinet the venue's top tens to show, or NULL for none. It takes a reference to the
// array of struct venue_score.
void cabinet_set_venue_top_tens(struct cabinet *cabinet, GArray *top_tens);

// Returns what the service menu lists under Problems. The caller frees the texts with g_strfreev.
char **cabinet_problems(const struct cabinet *cabinet);

// Returns what the lamps, the coin meter, the lock-out and the pads' motors should be doing.
const struct output_state *cabinet_outputs(const struct cabinet *cabinet);

// Returns the cabinet's state line. The caller releases it.
json_t *cabinet_describe(const struct cabinet *cabinet);
