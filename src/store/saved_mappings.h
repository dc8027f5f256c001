// Applies the presets that the wizard has learned, as the store keeps them.
#pragma once

#include "input/mapper.h"
#include "store/store.h"

// Gives the mapper every saved preset, and tells it which joysticks have been played.
void saved_mappings_apply(const struct store *store, struct mapper *mapper);

// Removes the presets from both the store and the mapper, so that the wizard is offered again.
void saved_mappings_clear(struct store *store, struct mapper *mapper);
