// Describes a state as JSON, for the state lines of `marquee sim`.
#pragma once

#include <jansson.h>

// Returns the fields that docs/reference/games/dodger.md lists.
json_t *dodger_describe(const void *memory, const void *content);
