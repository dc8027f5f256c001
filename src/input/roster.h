// Keeps the list of connected devices, and works out for each what it is, which mapping it has and
// which seat. It also remembers the devices that have gone, so that they get their places back.
#pragma once

#include "input/seating.h"

struct roster;

// `settings` must outlive the roster.
struct roster *roster_create(const struct settings *settings);
void roster_destroy(struct roster *roster);

// Sets the owner's list of SDL mappings for the devices that come from now on. It may be NULL, and
// must outlive the roster.
void roster_set_pad_list(struct roster *roster, const char *list);

// Gives a learned preset, as text, to the device with this address. NULL, or text with a mistake,
// removes it. Call roster_update afterwards.
void roster_set_learned_preset(struct roster *roster, const char *address, const char *preset);

// Returns true if any device has a learned preset, whether or not it is plugged in.
bool roster_has_learned_preset(const struct roster *roster);

// Records that the device with this address was played in an earlier run.
void roster_set_played_before(struct roster *roster, const char *address);

// Fills in `device`, which must stay where it is until it is removed, and seats it.
void roster_add(struct roster *roster, struct input_device *device, int id,
                const struct device_info *info);
void roster_remove(struct roster *roster, struct input_device *device);

// Works out the kinds and the seats again, after the settings or the learned presets have changed.
void roster_update(struct roster *roster);

// Looks at an event before it is mapped. Returns true if it is the device's first play, which may
// have changed kinds and seats.
bool roster_note_event(struct roster *roster, struct input_device *device,
                       const struct device_event *event);

// Records that one of the device's controls was pressed.
void roster_note_use(struct roster *roster, struct input_device *device);
