// Turns the events of any number of devices into the controls of two players.
#pragma once

#include "input/defaults.h"
#include "input/seating.h"

struct mapper;

// `settings` must outlive the mapper.
struct mapper *mapper_create(const struct settings *settings, enum key_layout layout);
void mapper_destroy(struct mapper *mapper);

// Gives the device with this address, now or whenever it comes, the text of a learned preset. NULL
// takes it away again, and so does a text that is wrong.
void mapper_teach(struct mapper *mapper, const char *address, const char *preset);

// For when the bindings in the settings have changed.
void mapper_rewire(struct mapper *mapper);

// A device_listener, with the mapper as its data.
void mapper_handle(void *mapper, const struct device_event *event);

// Tells it the time, on the events' clock, so that a change that came during a bounce is taken.
void mapper_settle(struct mapper *mapper, int64_t microseconds);

// Calls `watcher` for each change in what is held.
typedef void mapper_watcher(void *data, int64_t microseconds, const struct panel *before,
                            const struct panel *after);
void mapper_watch(struct mapper *mapper, mapper_watcher *watcher, void *data);

// The controls for one tick. A press shows for at least one tick, however short it was, and each
// coin as a press of its own, however many came at once.
struct panel mapper_take(struct mapper *mapper);

// The devices in the order they came, then NULL.
const struct input_device *mapper_device(const struct mapper *mapper, int index);

// Returns NULL if no device present has this id.
const struct input_device *mapper_find(const struct mapper *mapper, int id);

// Whether an input that no owner chose for it gives a coin.
bool mapper_has_preset_coin(const struct mapper *mapper);
