// Controls written down in a file, for `marquee sim`. docs/commands.md has the format.
#pragma once

#include "base/controls.h"
#include "config/problems.h"

struct script;

// Both return NULL, with problems added, if any line is wrong.
struct script *script_read(const char *path, struct problems *problems);
struct script *script_parse(const char *path, char *const *lines, struct problems *problems);
void script_destroy(struct script *script);

// What is held for the step from `tick` to the next. Ticks must be asked for in order. A NULL
// script holds nothing.
struct panel script_play(struct script *script, int tick);

int script_last_tick(const struct script *script);
