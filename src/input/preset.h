// A preset holds the bindings of one make of device, from config/presets/, or those that the wizard
// learned for one device. docs/reference/input-devices.md describes the format.
#pragma once

#include <glib.h>

#include "base/controls.h"
#include "config/problems.h"
#include "config/settings.h"
#include "config/values/binding.h"
#include "input/device.h"

// This is the [match] section, which says what devices a preset is for.
struct preset_match {
    setting_text usb, name;
    struct optional_binding has, lacks;
    struct optional_binding shifted; // The board also sends this key for start with button 1.
    enum device_kind kind, ignore;
};

struct preset {
    const char *name; // This is the file's name for a shipped preset, and otherwise NULL.
    struct section_list sections;
    struct preset_match match;
    // The second of these is for a device node that carries two players.
    struct player_settings players[MAX_PLAYERS];
    // A learned preset remembers here what marquee.ini bound at the time.
    struct player_settings ini_bindings[MAX_PLAYERS];
};

// Returns NULL, with problems added, if any line is wrong.
struct preset *preset_parse(const char *name, const char *text, struct problems *problems);
void preset_destroy(void *preset);

// Returns the first shipped preset that matches this device, or NULL. Sets `*ignored` to whether a
// preset says that the node is of no use. A preset's bindings are parsed only when it matches, and
// it is then kept in `parsed`, under its name.
const struct preset *preset_find(GHashTable *parsed, const struct device_info *info, bool *ignored);

// Returns how many players the preset binds, which is 1 or 2.
int preset_players(const struct preset *preset);

// Returns the text of a learned preset. `service` is empty if none was learned. The caller frees
// it.
char *preset_format(const struct binding learned[MAX_PLAYERS * CONTROL_COUNT], int players,
                    const struct binding *service, const struct settings *settings);
