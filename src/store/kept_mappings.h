// The presets that the wizard has learned.
#pragma once

#include "input/mapper.h"
#include "store/store.h"

void kept_mappings_teach(const struct store *store, struct mapper *mapper);

// From both.
void kept_mappings_forget(struct store *store, struct mapper *mapper);
