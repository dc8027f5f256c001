// Parses the words that describe an instrument: its wave, and then any `key=value` parameters.
#pragma once

#include "config/problems.h"
#include "sound/voice.h"

// `words` ends with NULL. Returns false, with a problem reported at `site`, if a word is wrong.
bool instrument_parse(struct instrument *instrument, char *const *words,
                      const struct problem_site *site);
