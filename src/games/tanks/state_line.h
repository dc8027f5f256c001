// Writes the fields that tanks adds to a state line of `marquee sim`. docs/tanks.md lists them.
#pragma once

#include <jansson.h>

// This is the `describe` of struct rule_set.
json_t *tanks_describe(const void *state, const void *content);
