// The bindings of one make of device, from config/presets/, or of one device as the wizard learned
// them. docs/controls.md has the format.
#pragma once

#include <glib.h>

#include "base/controls.h"
#include "config/binding.h"
#include "config/problems.h"
#include "config/settings.h"
#include "input/device.h"

// The [match] section, which says what devices a preset is for.
struct preset_match {
    setting_text usb, name;
    struct optional_binding has;
    enum device_kind kind, ignore;
};

struct preset {
    struct section_list sections;
    struct preset_match match;
    struct player_settings halves[MAX_PLAYERS]; // the second is for a node that carries two players
    struct player_settings
        files[MAX_PLAYERS]; // a learned one's copy of what marquee.ini bound then
};

// Returns NULL, with problems added, if any line is wrong.
struct preset *preset_parse(const char *name, const char *text, struct problems *problems);
void preset_destroy(void *preset);

// Every preset that the program ships, in the order that they are tried.
GPtrArray *preset_read_shipped(struct problems *problems);

// The first that is for this node, or NULL. Sets `*ignored` if one says that it is no player's.
const struct preset *preset_find(const GPtrArray *presets, const struct device_info *info,
                                 bool *ignored);

// 1 or 2.
int preset_players(const struct preset *preset);

// The text of a learned preset. The caller frees it.
char *preset_format(const struct binding learned[MAX_PLAYERS * CONTROL_COUNT], int players,
                    const struct settings *settings);
