// An instrument, from the `key=value` words that describe it.
#pragma once

#include "sound/voice.h"

// Returns NULL, or what is wrong, which the caller frees.
char *instrument_parse(struct instrument *instrument, char *const *words);
