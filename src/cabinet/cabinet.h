// The whole cabinet without its devices: the menu, the games, and the pages around them.
#pragma once

#include "cabinet/host.h"
#include "engine/collection.h"
#include "games/list.h"
#include "input/device.h"
#include "store/store.h"

// All that it points to must outlive the cabinet. The cabinet changes the collection's settings:
// at once to those that the store keeps, and later as the service menu says.
struct cabinet_setup {
    struct collection *collection;
    struct store *store;
    struct host host;
    struct mixer *mixer; // NULL for silence
    bool in_window;
    uint64_t seed;
    const struct game *demo; // for the computer to play over and over, or NULL
    bool demo_is_for_two;    // and not for the game's usual number of players
};

// How the machine is doing, for the cabinet to show.
struct health {
    bool has_sound;
    int frame_rate;
    double frame_ms, longest_frame_ms; // the median and the most, in the last second
    int64_t late_frames;               // since the start
    double delay_ms;                   // from a press to the screen: the median of the last few
};

struct cabinet;

struct cabinet *cabinet_create(struct cabinet_setup setup);
void cabinet_destroy(struct cabinet *cabinet);

// A device_listener, with the cabinet as its data.
void cabinet_handle_event(void *cabinet, const struct device_event *event);

// What those events make of the next tick's controls. The time is on the events' clock.
struct panel cabinet_read_panel(struct cabinet *cabinet, int64_t microseconds);

// One tick. Touches are placed on a canvas of this width.
void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width);

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas);

void cabinet_set_health(struct cabinet *cabinet, struct health health);

// A state line. The caller releases it.
json_t *cabinet_describe(const struct cabinet *cabinet);
