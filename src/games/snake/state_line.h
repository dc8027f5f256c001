// Describes a match of snake for state lines, with the fields that docs/snake.md lists.
#pragma once

#include <jansson.h>

json_t *snake_describe(const void *state, const void *content);
