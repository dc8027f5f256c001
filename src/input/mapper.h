// Turns the events of any number of devices into the controls of two players.
#pragma once

#include "input/presets.h"
#include "input/seating.h"

struct mapper;

// `settings` must outlive the mapper.
struct mapper *mapper_create(const struct settings *settings, enum key_layout layout);
void mapper_destroy(struct mapper *mapper);

// A device_listener, with the mapper as its data.
void mapper_handle(void *mapper, const struct device_event *event);

// The controls for one tick. They include whatever was pressed and let go since the last call.
struct panel mapper_take(struct mapper *mapper);

// What is held at this moment.
struct panel mapper_peek(const struct mapper *mapper);

// The devices in the order they came, then NULL.
const struct guest *mapper_device(const struct mapper *mapper, int index);
