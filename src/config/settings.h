// Everything that an owner can set. The table in settings.c is the one source of names, defaults,
// ranges and help; each game adds a section of its own.
#pragma once

#include <stdio.h>

#include "base/common.h"
#include "config/section.h"

enum {
    SETTINGS_SECTION_LIMIT = 32
};

struct settings {
    struct section *cabinet, *display, *audio, *players[MAX_PLAYERS];
    struct section *sections[SETTINGS_SECTION_LIMIT]; // those and the games', in printing order
    int count;
};

// `device`, and then a binding for each control.
extern const struct setting settings_player_rows[];

// The defaults, without any game's section.
struct settings *settings_create(void);
void settings_destroy(struct settings *settings);

// For a struct that started as {0} and was given sections of another kind.
void settings_finish(struct settings *settings);

struct section *settings_add(struct settings *settings, const char *name,
                             const struct setting *rows);

// The section with this name as someone typed it, or NULL.
struct section *settings_find(const struct settings *settings, const char *typed_name);

// One `section.key = value` a line.
void settings_print(const struct settings *settings, FILE *to);
