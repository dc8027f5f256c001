// Turns the events of any number of devices into the controls of two players.
#pragma once

#include "input/defaults.h"
#include "input/seating.h"

struct mapper;

// `settings` must outlive the mapper.
struct mapper *mapper_create(const struct settings *settings, enum key_layout layout);
void mapper_destroy(struct mapper *mapper);

// Gives a learned preset, as text, to the device with this address, now or whenever it is plugged
// in. NULL, or text with a mistake, removes the learned preset.
void mapper_set_learned_preset(struct mapper *mapper, const char *address, const char *preset);

// Gives the owner's list of SDL mappings to the devices that come from now on. It may be NULL, and
// must outlive the mapper.
void mapper_set_pad_list(struct mapper *mapper, const char *list);

// Says that the joystick with this address was played in an earlier run, and so is a real one.
void mapper_set_played_before(struct mapper *mapper, const char *address);

// Works out every binding again. Call it when the settings have changed.
void mapper_update_bindings(struct mapper *mapper);

// This is a device_listener whose data is the mapper.
void mapper_handle(void *mapper, const struct device_event *event);

// Tells the mapper the time, on the events' clock, so that it accepts changes that came during a
// bounce.
void mapper_settle(struct mapper *mapper, int64_t microseconds);

// Has `watcher` called after each event, with what was held before it and what is held now.
typedef void mapper_watcher(void *data, int64_t microseconds, const struct panel *before,
                            const struct panel *after);
void mapper_watch(struct mapper *mapper, mapper_watcher *watcher, void *data);

// Returns the controls for one tick. A press shows for at least one tick, however short it was.
// Each coin shows as a press of its own, however many came at once.
struct panel mapper_take(struct mapper *mapper);

// Returns the devices in the order that they were added, and NULL after the last.
const struct input_device *mapper_device(const struct mapper *mapper, int index);

// Returns NULL if no connected device has this id.
const struct input_device *mapper_find(const struct mapper *mapper, int id);

// Returns true if a coin can come from an input that the owner did not choose for that.
bool mapper_has_preset_coin(const struct mapper *mapper);

// Returns true if any device is one that a person could play with.
bool mapper_has_controls(const struct mapper *mapper);

// An encoder with a shift key sends its coin key in place of start with button 1. These return true
// if such a key is bound to a coin, and if one is down.
bool mapper_has_shifted_coin(const struct mapper *mapper);
bool mapper_holds_shifted_chord(const struct mapper *mapper);
