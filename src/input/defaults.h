// What each control is bound to where neither the settings nor a preset says.
#pragma once

#include "base/controls.h"
#include "config/binding.h"
#include "config/settings.h"
#include "input/device.h"

enum key_layout {
    LAYOUT_MAME,
    LAYOUT_DESKTOP,
};

enum key_layout defaults_key_layout(const struct settings *settings, bool in_window);

void defaults_add_keys(enum key_layout layout, int player, enum control control,
                       struct binding *binding);

// A guess from the axes and buttons that the stick has.
void defaults_add_joystick(const struct device_info *info, enum control control,
                           struct binding *binding);

void defaults_add_pointer(enum control control, struct binding *binding);

// Replaces the binding with the owner's, if `key` in that section is not auto. Returns whether it
// did.
bool defaults_override(const struct optional_binding *setting, struct binding *binding);

// What is printed on the first key that works a control, such as "Space". Returns NULL if no key
// does. The caller frees it.
char *defaults_key_cap(const struct settings *settings, enum key_layout layout, int player,
                       enum control control);
